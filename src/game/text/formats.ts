import type { Draft } from '../level/draft';
import { changedRules } from '../level/rules';
import { isGhost, Tile } from '../level/tiles';
import { writeLevelText, writeRows } from './write';

export interface Exported {
  readonly text: string;
  /** What the format could not hold, as phrases. */
  readonly losses: readonly string[];
}

interface Format {
  readonly label: string;
  readonly extension: string;
  write(draft: Draft): Exported;
}

function writePlain(draft: Draft, wall: string, power?: string): Exported {
  const { cells, rules } = draft;
  const chars: Partial<Record<number, string>> = {
    [Tile.wall]: wall,
    [Tile.pellet]: '.',
    [Tile.power]: power ?? '.',
    [Tile.player]: 'P',
  };
  const rows = writeRows(draft, (tile) => chars[tile] ?? (isGhost(tile) ? 'G' : ' '));
  const openSides = rows.some((row) => row !== row.trim());
  const column = (at: number) => rows.map((row) => row.at(at)).join('');
  const blankMargin = [rows[0], rows[rows.length - 1], column(0), column(-1)].some(
    (edge) => edge.trim() === '',
  );
  const losses = [
    draft.name && 'the name',
    draft.author && 'the author',
    (rules.preset !== 'classic' || changedRules(rules).length > 0) && 'the rules',
    !power && cells.includes(Tile.power) && 'power pellets (written as pellets)',
    cells.includes(Tile.door) && 'doors (written as floor)',
    cells.some((tile) => isGhost(tile) && tile !== Tile.ghost) &&
      'fixed ghost behaviours (written as G)',
    (blankMargin || (wall === '%' && openSides)) &&
      'bare floor at the edge (readers trim it; add a border)',
  ].filter((loss): loss is string => Boolean(loss));
  return { text: `${rows.join('\n')}\n`, losses };
}

export const FORMATS = {
  text: {
    label: 'Level text',
    extension: 'txt',
    write: (draft) => ({ text: writeLevelText(draft), losses: [] }),
  },
  lay: { label: 'Berkeley .lay', extension: 'lay', write: (draft) => writePlain(draft, '%', 'o') },
  plain: { label: 'Grid++ / JPacman', extension: 'txt', write: (draft) => writePlain(draft, '#') },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
