/** Part of the link format, so never to be changed. `npm run fit -- --small` prints these. */
// prettier-ignore
export const SMALL_PRIORS = {
  wall: {
    sixNearest: { cases: 64, stiffness: 16, priors: [
      5, 7, 8, 0, -2, 3, 6, 1, -2, 5, 5, 4, -6, -7, -1, -4, 0, 4, 3, 2, 2, 5, -2, 3, -5, 6, 0, -2,
      -7, -4, -12, -1, 4, 9, 8, 11, 2, -4, 3, -4, -4, -1, 2, -4, -3, -7, -1, -3, 0, 6, 1, 9, 0,
      -2, -6, -6, -5, -2, -1, -1, -6, -5, -6, 3,
    ] },
    placeInFrame: { cases: 40, stiffness: 2048, priors: [
      6, 9, 0, 0, 0, 13, 7, 13, 0, 0, 11, 0, 0, 0, 15, 14, 0, 0, -7, -7, -5, -11, -16, -6, 0, -9,
      0, -7, 0, -10, -8, -5, -5, -15, -12, -7, -4, -10, -12, -11,
    ] },
    mirrorAcross: { cases: 17, stiffness: 16, priors: [
      1, -1, 0, -1, -2, -1, -2, 6, -1, 7, 0, -1, 5, 1, -3, 9, -2,
    ] },
    mirrorDown: { cases: 17, stiffness: 2048, priors: [
      0, -3, 0, 3, -1, 0, 0, -7, 4, 4, 0, 3, 2, 4, 3, 6, 3,
    ] },
    halfTurn: { cases: 17, stiffness: 64, priors: [
      1, -2, 0, 0, -1, -1, 0, -6, 1, 7, 0, 3, 1, 4, -1, 5, 0,
    ] },
    likestRow: { cases: 21, stiffness: 128, priors: [
      8, -4, -3, -2, -1, -5, 0, 1, -1, -2, -2, -2, 0, -4, 3, -2, 6, -1, 1, -4, -1,
    ] },
    runLength: { cases: 24, stiffness: 64, priors: [
      3, 6, -1, -1, -6, -6, 3, 2, -2, -2, -3, 0, 0, -2, -1, 1, 0, 2, 3, -1, 0, 0, 8, 6,
    ] },
    tenNearest: { cases: 1024, stiffness: 32 },
    parity: { cases: 16, stiffness: 32, priors: [
      -1, 3, 2, 2, -2, 3, 1, 6, -2, 4, 2, 1, -2, 1, 1, 0,
    ] },
    column: { cases: 256, stiffness: 32 },
    row: { cases: 512, stiffness: 64 },
    fourNearest: { cases: 16, stiffness: 256 },
  },
  rare: {
    leftAndAbove: { cases: 36, stiffness: 32, priors: [
      0, -2, 2, 0, 2, -4, -6, 1, 1, -2, -4, -3, -4, 2, 1, -1, -1, -1, 0, -2, 0, 0, 0, 0, 1, -3, 0,
      0, 0, 0, -1, -5, 0, 0, 0, 0,
    ] },
    mirrorAcross: { cases: 49, stiffness: 64, priors: [
      -3, -6, 0, -2, -1, -5, -1, 0, 0, -7, 0, -4, 4, -3, 1, 0, 0, -9, 0, -3, -1, 3, 3, 0, 0, 10,
      0, 4, 0, 0, 0, 0, 0, 1, 0, 9, 0, -1, -3, 0, 0, -2, 0, 6, -2, 0, 0, 0, 0,
    ] },
    mirrorDown: { cases: 49, stiffness: 256, priors: [
      -4, -3, 0, -5, -1, -1, -5, -1, 0, -6, 0, -2, -6, -3, 1, -1, -2, -6, 0, -1, 3, 6, 4, -1, -1,
      8, 0, 0, 0, 0, 0, 0, 0, -3, 0, 1, 0, 13, 0, 0, 0, -1, 0, 4, -1, 4, -2, 0, 0,
    ] },
    region: { cases: 25, stiffness: 8, priors: [
      -2, -3, 0, 0, 3, -3, -5, -1, 0, 1, 0, 0, 0, 0, 0, -4, -4, 3, 8, 3, -9, -7, -3, -7, -1,
    ] },
    wallsAround: { cases: 16, stiffness: 16, priors: [
      -2, -3, -4, -8, -2, 5, -3, 0, -2, -4, 3, 3, -6, 2, 5, -4,
    ] },
    actorsSeen: { cases: 20, stiffness: 128, priors: [
      7, 8, -8, -6, 0, 5, -14, -10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ] },
    twoLeftAndLast: { cases: 36, stiffness: 64, priors: [
      -2, 0, 1, 0, -3, 0, -2, 0, -2, -2, -3, -4, -1, 0, 1, -1, 0, -1, -1, 0, -3, 8, 0, 0, -3, 0,
      -1, 0, -2, 0, -1, 0, -2, 0, 0, -5,
    ] },
    half: { cases: 2, stiffness: 256, priors: [
      -3, -4,
    ] },
    column: { cases: 128, stiffness: 16 },
  },
  pellet: {
    leftAndAbove: { cases: 36, stiffness: 8, priors: [
      2, -2, 0, 0, -4, -3, -1, -4, 0, 3, -1, -4, -6, 0, 9, 0, -2, 0, 0, 2, 1, 0, 0, 0, -6, -4, -2,
      0, 0, 0, -3, 5, 3, 0, 0, 0,
    ] },
    mirrorAcross: { cases: 49, stiffness: 16, priors: [
      -1, 1, 0, -2, 1, -2, -2, 0, 0, -1, 0, 1, -7, -1, -1, 0, 0, 8, 0, 1, 1, -2, -5, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 6, 0, -4, 7, -1, -5, 0, 0, -4, 0, -1, 0, 0, 0, 0, 0,
    ] },
    mirrorDown: { cases: 49, stiffness: 16, priors: [
      1, -1, 0, -2, -5, -2, -1, -1, -4, -1, 0, -1, -6, -8, -5, 6, -1, 5, 0, 3, 3, 3, -3, 1, 1, 0,
      0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 2, 3, 0, 0, 1, 0, -3, -1, 0, -3, 0, 0,
    ] },
    region: { cases: 25, stiffness: 512, priors: [
      1, -3, -4, 0, -4, -2, -2, -3, -2, -1, 0, 0, 0, 0, 0, 3, 1, 0, -1, 0, 4, -1, 2, -4, 1,
    ] },
    wallsAround: { cases: 16, stiffness: 32, priors: [
      -1, -3, -5, -6, -1, 4, 1, -6, -3, 4, 2, 5, -3, -2, 3, -3,
    ] },
    actorsSeen: { cases: 20, stiffness: 64, priors: [
      -2, -3, -1, -4, -4, -3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ] },
    twoLeftAndLast: { cases: 36, stiffness: 16, priors: [
      -4, 0, 1, 0, 0, 4, -2, 0, 0, 2, 2, -3, -11, 0, 3, 3, 2, 0, 0, 0, 2, 0, 0, 0, -9, 0, 4, 0, 2,
      0, -2, 0, -2, 0, 0, -1,
    ] },
    half: { cases: 2, stiffness: 512, priors: [
      -1, -4,
    ] },
    column: { cases: 128, stiffness: 16 },
  },
  kind: {
    playerSeen: { cases: 8, stiffness: 64, priors: [
      -7, -1, -8, 5, 8, -14, -6, -6,
    ] },
    mirrorAcross: { cases: 28, stiffness: 128, priors: [
      -4, -6, -4, 3, -2, -2, -2, -1, -7, 0, -7, 0, -2, 4, 4, 0, -4, 0, -5, -2, 3, -4, -3, -2, -2,
      0, -1, 0,
    ] },
    left: { cases: 24, stiffness: 64, priors: [
      -9, -3, 1, 0, -1, 0, -8, -3, 4, 0, -3, 0, 2, -1, 0, 0, 0, 0, -6, -4, -2, 0, -1, 0,
    ] },
    zone: { cases: 20, stiffness: 8, priors: [
      1, -5, 0, -9, -2, -2, -7, 0, -1, -1, 1, -2, 0, 3, -1, -2, -6, 0, -3, -1,
    ] },
  },
};
