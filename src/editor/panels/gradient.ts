const STOPS = [0, 0.1, 0.25, 0.5, 0.75, 1];

/** A legend's strip, made from the very colours that are drawn on the maze. */
export const gradientOf = (colourAt: (share: number) => string): string =>
  `linear-gradient(90deg, ${STOPS.map((share) => `${colourAt(share)} ${share * 100}%`).join()})`;
