export const GRADES = ['easy', 'medium', 'hard', 'expert', 'brutal'] as const;
export type Grade = (typeof GRADES)[number];

/** The grades share hardness, from 0 to 1, equally. */
export const gradeOf = (hardness: number): Grade =>
  GRADES.findLast((_, rank) => hardness >= rank / GRADES.length) ?? GRADES[0];
