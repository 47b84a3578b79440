import type { Grade } from './grades';
import type { Point } from '../geometry';

/** What a setting may be. */
export type Allowed =
  { readonly min: number; readonly max: number } | { readonly words: readonly string[] };

/** What validation can find in a maze. Their cells say all that there is to say. */
export type MazeProblemCode =
  | 'no-player'
  | 'several-players'
  | 'no-pellets'
  | 'unreachable-pellets'
  | 'portal-without-twin'
  | 'no-way-out'
  | 'lock-without-key'
  | 'key-without-lock'
  | 'gate-without-switch'
  | 'switch-without-gate'
  | 'no-ghosts'
  | 'ghost-shut-in'
  | 'ghost-beside-start'
  | 'tunnels-off';

/** Every problem's code, with the facts that its sentence needs besides its cells. */
export interface ProblemFacts extends Record<MazeProblemCode, object> {
  /** With `oneLong`, its one cell is the end of the only row that was not short. */
  'short-rows': { oneLong: boolean };
  'tunnels-assumed': object;
  'openings-joined': object;
  'start-assumed': object;
  'floor-assumed': object;
  'title-assumed': { line: number; word: string; isName: boolean };
  'ghost-order': object;

  empty: object;
  'not-a-maze': object;
  /** One character in level text; or the symbols that a legend leaves out, if there is one. */
  'unknown-character':
    { char: string; line: number; needsRulesLine?: boolean } | { symbols?: readonly string[] };
  'unknown-setting': { line: number; word: string; settings: readonly string[] };
  'repeated-setting': { line: number; setting: string };
  'bad-rule': { line: number; setting: string; allowed: Allowed };
  'too-big': { width: number; height: number };
  'too-long': object;
  'too-many-ghosts': { count: number };
  'name-too-long': { field: 'name' | 'author' | 'pack' | 'note' | 'winNote'; most: number };
  'damaged-link': object;
  'newer-link': object;
  'unknown-link': object;
  unreadable: object;
  'bad-tiled-map': object;
  'too-many-grids': { count: number };
  'bad-library': { fault: 'cut-short' | 'newer' | 'damaged' | 'too-long' | 'misplaced' };
  'bad-picture': object;
  'too-many-pixels': { width: number; height: number; most: number };
  'svg-too-long': object;
  'stripped-card': object;
  'replay-too-long': object;
  'bad-move': { move: number; char: string };
  'bad-recipe': { least: number; most: number; house: boolean } | { ghosts: number };
  'no-worker': object;
  'not-generated': { grade: Grade | undefined };
}

export type ProblemCode = keyof ProblemFacts;

export type ProblemOf<Code extends ProblemCode> = Readonly<ProblemFacts[Code]> & {
  readonly code: Code;
  /** Errors stop play; notices never do. */
  readonly severity: 'error' | 'notice';
  readonly cells: readonly Point[];
};

export type Problem = { [Code in ProblemCode]: ProblemOf<Code> }[ProblemCode];

type Found = {
  [Code in ProblemCode]: ProblemFacts[Code] & { code: Code; cells?: readonly Point[] };
}[ProblemCode];

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

export type Result<T> = ({ readonly ok: true } & T) | Failure;

export const error = (found: Found): Problem => ({ cells: [], ...found, severity: 'error' });
export const notice = (found: Found): Problem => ({ cells: [], ...found, severity: 'notice' });
export const failure = (found: Found): Failure => ({ ok: false, problem: error(found) });

export const errorsOf = <P extends Pick<Problem, 'severity'>>(problems: readonly P[]): P[] =>
  problems.filter(({ severity }) => severity === 'error');
