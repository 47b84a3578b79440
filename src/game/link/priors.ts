/**
 * Part of the link format, so never to be changed. `wallCode` and `contentCode` work out each
 * clue's case; docs/links.md says how such numbers are fitted.
 */
// prettier-ignore
export const PRIORS = {
  wall: {
    sixNearest: { cases: 64, stiffness: 16, priors: [
      8, 6, 20, 2, -1, 1, 4, -4, 2, 1, 2, -2, -11, -19, -7, -7, 8, -2, 11, 0, -4, -5, -6, 1, 4,
      -4, 2, 2, -10, -24, -15, -7, 12, 8, 6, 6, -4, -10, -5, 9, 1, -6, -3, 5, 1, -8, -9, 0, 15,
      -1, 6, 11, 1, -13, -12, 1, -1, -18, -2, 4, -1, -14, -13, -9,
    ] },
    placeInFrame: { cases: 40, stiffness: 2048, priors: [
      -8, 16, 0, 0, 0, 34, -2, 13, -8, 0, -1, 0, -7, 2, 0, 6, 9, 19, -14, -7, -17, 6, -24, 4, -15,
      2, -6, -2, -12, 4, -11, 3, -13, 7, -11, 5, -10, 7, -16, 1,
    ] },
    mirrorAcross: { cases: 17, stiffness: 16, priors: [
      7, -18, 0, 0, 3, 3, 6, 7, 7, 30, 0, 13, 9, 13, 7, 9, 8,
    ] },
    mirrorDown: { cases: 17, stiffness: 2048, priors: [
      -11, 0, 0, -5, -2, -4, -2, 0, -2, -2, 0, 1, -5, 0, -4, 1, 1,
    ] },
    halfTurn: { cases: 17, stiffness: 64, priors: [
      13, -6, 0, 1, 3, 2, 6, 0, 3, 19, 0, 9, 5, 5, 8, 4, 4,
    ] },
    likestRow: { cases: 21, stiffness: 128, priors: [
      11, -5, -2, -3, -4, -4, -2, -7, -4, -5, -3, -7, 1, -6, -2, -8, 1, -6, 0, -3, 4,
    ] },
    runLength: { cases: 24, stiffness: 64, priors: [
      -1, -1, 5, -8, -6, -12, 11, 2, -6, -6, 9, 7, -7, -7, 9, 4, -7, -6, 7, 5, -6, -3, 8, 3,
    ] },
    tenNearest: { cases: 1024, stiffness: 32 },
    parity: { cases: 16, stiffness: 32, priors: [
      0, -16, 12, 6, -3, -17, 9, 3, -1, -17, 11, 2, -2, -19, 9, 0,
    ] },
    column: { cases: 256, stiffness: 32 },
    row: { cases: 512, stiffness: 64 },
    fourNearest: { cases: 16, stiffness: 256 },
  },
  rare: {
    leftAndAbove: { cases: 36, stiffness: 32, priors: [
      1, 0, -1, 0, 3, 4, 2, 2, 0, -10, -3, 5, -8, -3, -2, -5, -2, 6, -3, 9, -1, 0, 0, 0, -1, -3,
      -1, 0, 0, 0, 7, 6, 4, 0, 0, 12,
    ] },
    mirrorAcross: { cases: 49, stiffness: 64, priors: [
      -13, -10, 0, 1, -1, 2, -1, -5, -3, -4, 0, -7, -1, -9, 0, -5, 0, -12, 0, -3, -4, -3, -1, -2,
      2, 13, 0, 15, 2, 10, 2, 0, -1, -3, 0, -3, 0, 0, -1, -3, -7, 18, 0, 13, 6, 1, -9, -3, -9,
    ] },
    mirrorDown: { cases: 49, stiffness: 256, priors: [
      -1, -7, 0, 0, 2, -1, 2, -3, -1, 4, 0, -5, -4, 0, -3, -2, 1, -6, 0, 3, -3, 0, -3, 2, 0, -4,
      0, -1, 0, 7, -1, 13, 1, 0, 0, 0, 0, -3, -2, -7, -1, 3, 0, -8, 1, 1, -2, -6, 0,
    ] },
    region: { cases: 25, stiffness: 8, priors: [
      -10, -2, 5, 8, 11, -7, -2, 8, 1, -3, -3, -5, -5, -3, -1, 8, 0, -2, 8, 15, -4, -8, -3, 0, 0,
    ] },
    wallsAround: { cases: 16, stiffness: 16, priors: [
      -1, -5, -5, -6, 0, -1, -2, 2, -1, -1, 4, 4, -1, 12, 7, -3,
    ] },
    actorsSeen: { cases: 20, stiffness: 128, priors: [
      0, 18, -6, -3, 1, 11, 1, 2, -1, 7, -4, -6, -4, 5, -5, 0, -12, 9, -15, -11,
    ] },
    twoLeftAndLast: { cases: 36, stiffness: 64, priors: [
      -1, 0, 1, 2, -3, 5, 2, 0, 3, -4, -2, 2, 1, 0, 1, -1, -3, 2, -4, 0, -1, 2, 0, -2, -4, 0, -1,
      0, 0, 0, 6, 0, -2, -1, 0, 1,
    ] },
    half: { cases: 2, stiffness: 256, priors: [-5, -16] },
    column: { cases: 128, stiffness: 16 },
  },
  pellet: {
    leftAndAbove: { cases: 36, stiffness: 8, priors: [
      -11, -14, 1, 0, -1, -10, -18, -10, 1, -5, -5, -10, 0, 9, 14, 2, 0, 5, -2, 1, 3, 0, 0, 0, -3,
      5, 1, 0, 0, 0, -10, -5, 8, 0, 0, -4,
    ] },
    mirrorAcross: { cases: 49, stiffness: 16, priors: [
      2, -15, 0, -9, -2, -6, -4, -3, -2, 1, 0, -2, 1, 1, 1, -1, 2, 26, 0, 13, 6, 6, 3, 0, -2, 1,
      0, -3, 0, -1, 0, 0, 0, 3, 0, 4, 0, 1, 0, -1, -1, -1, 0, 0, 0, 1, -1, -1, 0,
    ] },
    mirrorDown: { cases: 49, stiffness: 16, priors: [
      5, 3, 0, 1, 7, 4, -2, 0, -1, 0, 0, 2, 4, 4, 4, 2, 2, 13, 0, 6, 10, 8, 6, 5, 5, 1, 0, 0, 0,
      0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 2, 1, -5, 0, 1, 1, 0, 5, -1, -1,
    ] },
    region: { cases: 25, stiffness: 512, priors: [
      2, -3, -7, 0, 1, 5, -2, -6, 1, 3, -11, -8, -11, -13, -11, 7, 2, 1, 6, 5, 5, 1, -3, 5, 4,
    ] },
    wallsAround: { cases: 16, stiffness: 32, priors: [
      -1, 4, -1, 6, -1, 5, -3, 4, -3, 3, -6, 13, -4, 4, 4, -12,
    ] },
    actorsSeen: { cases: 20, stiffness: 64, priors: [
      1, 1, 1, 2, -2, -5, -4, -5, 2, -4, 1, 3, -2, -3, 0, 2, 7, 1, 6, 1,
    ] },
    twoLeftAndLast: { cases: 36, stiffness: 16, priors: [
      -4, 0, -12, -2, -9, -5, -3, 0, 4, 5, -2, -1, 3, 0, 6, 2, 9, 2, -1, 0, 4, -2, 0, 1, 5, 0, 2,
      0, 0, 0, -3, 0, -4, -2, 0, 3,
    ] },
    half: { cases: 2, stiffness: 512, priors: [-4, -5] },
    column: { cases: 128, stiffness: 16 },
  },
  kind: {
    playerSeen: { cases: 8, stiffness: 64, priors: [-1, 6, -4, 9, 8, -3, 5, 2] },
    mirrorAcross: { cases: 28, stiffness: 128, priors: [
      4, 3, 1, 2, -12, 0, 5, -2, 2, 0, -3, 12, 0, -3, 6, 3, 0, 3, 0, 0, -6, 4, 0, 0, 0, 0, 0, 3,
    ] },
    left: { cases: 24, stiffness: 64, priors: [
      3, -4, -6, -6, 0, 11, -1, 6, -3, 6, 0, -1, 8, -9, 12, 0, 0, -6, 0, 4, 0, 0, 0, 3,
    ] },
    zone: { cases: 20, stiffness: 8, priors: [
      -6, 11, 0, -7, 1, -12, 1, 0, 6, 4, -6, 1, 0, 8, 3, 7, 0, 0, 0, 0,
    ] },
  },
};

/** As fixed as the others. `gadgetCode` works out the cases. */
// prettier-ignore
export const GADGET_PRIORS = {
  place: {
    // Case 32 is evens, and each is half a bit from the next.
    odds: { cases: 65, stiffness: 4096, priors: Array.from({ length: 65 }, (_, at) => 2 * (at - 32)) },
    leftAndAbove: { cases: 36, stiffness: 16, priors: [
      0, -4, 0, -4, 0, -4, 0, -4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      -1, 6, -1, 6, 8, 8, -1, 8, 0, -6, 4, -4, 4, 10, 8, -4, 8, 0,
    ] },
    wider: { cases: 1296, stiffness: 24 },
    shape: { cases: 20, stiffness: 32, priors: [
      0, 0, 0, 0, 0, -2, -2, 2, -2, 6, -2, -2, -2, 3, -2, 1, 0, 0, 0, -2,
    ] },
    mirrorAcross: { cases: 17, stiffness: 12, priors: [
      0, -3, 0, 0, 0, 0, 0, 0, 0, 12, 0, 6, 0, 2, 0, 0, 0,
    ] },
    mirrorDown: { cases: 17, stiffness: 24, priors: [0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 2] },
    halfTurn: { cases: 17, stiffness: 24, priors: [0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 2] },
  },
  variant: {
    turn: { cases: 6, stiffness: 32, priors: [4, 0, -20, 0, -4, -6] },
    beside: { cases: 3, stiffness: 16, priors: [0, -6, 8] },
    mirrorAcross: { cases: 3, stiffness: 16, priors: [0, -4, 6] },
    walls: { cases: 7, stiffness: 32, priors: [0, 0, 2, 6, -8, -8, -8] },
  },
};
