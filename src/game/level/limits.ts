export const LIMITS = {
  side: 256,
  ghosts: 255,
  textBytes: 1024 * 1024,
  nameLength: 100,
  noteLength: 200,
  packMazes: 100,
  replaySteps: 200_000,
} as const;
