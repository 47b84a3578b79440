export const GRADES = ['easy', 'medium', 'hard', 'brutal'] as const;
export type Grade = (typeof GRADES)[number];

/** Where each grade ends. */
const HARDNESS_BELOW = [0.2, 0.45, 0.7, Infinity];

export const gradeOf = (hardness: number): Grade =>
  GRADES[HARDNESS_BELOW.findIndex((limit) => hardness < limit)];
