import { fingerprint } from '../level/fingerprint';
import type { Decoded } from '../link/code';
import { byRank } from './rank';
import { outcomeOf, type Outcome } from './submission';

/** A run that somebody sent. */
export interface Entry extends Outcome {
  readonly name: string;
  readonly moves: string;
}

export const MOST_ENTRIES = 50;
/** Of all the entries of one maze. The longest run that a link can hold fits. */
export const MOST_MOVES = 200_000;

/** Two people often solve a puzzle alike, so the name is part of what makes a run the same. */
export const isSameEntry = (a: Entry, b: Entry): boolean =>
  a.name === b.name && a.moves === b.moves;

/**
 * Best first, and each run once: a nameless copy of a named run is that run. What no longer fits is
 * dropped from the bottom, beginning with the slower runs of those who have a better one.
 */
export function withEntries(board: readonly Entry[], added: readonly Entry[]): Entry[] {
  const entries = [...board, ...added]
    .filter(
      (entry, at, all) =>
        all.findIndex((other) => isSameEntry(other, entry)) === at &&
        (entry.name !== '' || !all.some(({ name, moves }) => name !== '' && moves === entry.moves)),
    )
    .sort(byRank);
  const isSpare = ({ name }: Entry, at: number) =>
    name !== '' && entries.findIndex((other) => other.name === name) < at;
  while (entries.length > MOST_ENTRIES || movesIn(entries) > MOST_MOVES)
    entries.splice(entries.findLastIndex(isSpare), 1);
  return entries;
}

export const movesIn = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { moves }) => sum + moves.length, 0);

/** A link's runs, by maze. One that needed lives from earlier mazes cannot be raced, so is left out. */
export function entriesOf({ shared, end, ends }: Decoded): [maze: string, entry: Entry][] {
  if (shared.kind === 'run' && end) {
    const { draft, name = '', moves } = shared;
    return [[fingerprint(draft), { name, moves, ...outcomeOf(end) }]];
  }
  if (shared.kind !== 'pack' || !shared.results) return [];
  const { name, runs } = shared.results;
  return runs.flatMap((run, at): [string, Entry][] => {
    const ending = ends?.[at];
    if (!ending || run?.extraLives !== 0) return [];
    return [[fingerprint(shared.drafts[at]), { name, moves: run.moves, ...outcomeOf(ending) }]];
  });
}

export interface Standing {
  /** Equal times share a place, and a run that did not win has none. */
  readonly place?: number;
  readonly timeMs?: number;
  readonly isOwn: boolean;
  /** The player's own best has one only if they have opened their own challenge. */
  readonly entry?: Entry;
}

/** The entries, in order, with the player's own best time among them. */
export function standingsOf(
  entries: readonly Entry[],
  ownMs: number | undefined,
  nickname: string,
): Standing[] {
  const own = entries.find(
    ({ name, timeMs }) =>
      name !== '' && name === nickname && timeMs !== undefined && timeMs === ownMs,
  );
  const rows: Standing[] = entries.map((entry) => ({
    timeMs: entry.timeMs,
    isOwn: entry === own,
    entry,
  }));
  if (ownMs !== undefined && !own) {
    const ahead = rows.filter(({ timeMs = Infinity }) => timeMs <= ownMs).length;
    rows.splice(ahead, 0, { timeMs: ownMs, isOwn: true });
  }
  return rows.map((row) =>
    row.timeMs === undefined
      ? row
      : { ...row, place: 1 + rows.findIndex(({ timeMs }) => timeMs === row.timeMs) },
  );
}
