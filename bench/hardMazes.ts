import { randomBelow, shuffled, type Chance } from '../src/game/engine/random';
import { validate, type LevelMap } from '../src/game/level/levelMap';
import type { PresetName } from '../src/game/level/rules';
import { readLevelText } from '../src/game/text/read';
import { SEED } from './madeMazes';

type Rows = string[][];

const walls = (width: number, height: number): Rows =>
  Array.from({ length: height }, () => Array<string>(width).fill('#'));

/** Open floor, of which one cell in six is a pillar. */
function room(width: number, height: number, chance: Chance): Rows {
  const rows = walls(width, height);
  for (let y = 1; y < height - 1; y++)
    for (let x = 1; x < width - 1; x++) if (randomBelow(chance, 6) > 0) rows[y][x] = '.';
  return rows;
}

/** Winding corridors, with this percentage of the walls between them knocked through. */
function corridors(width: number, height: number, chance: Chance, loops: number): Rows {
  const rows = walls(width, height);
  const ways = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  (function dig(x: number, y: number) {
    rows[y][x] = '.';
    for (const [dx, dy] of shuffled(ways, chance)) {
      const beyond = rows[y + 2 * dy]?.[x + 2 * dx];
      if (!beyond || (beyond === '.' && randomBelow(chance, 200) >= loops)) continue;
      rows[y + dy][x + dx] = '.';
      if (beyond === '#') dig(x + 2 * dx, y + 2 * dy);
    }
  })(1, 1);
  return rows;
}

function peopled(rows: Rows, actors: string, preset: PresetName, chance: Chance) {
  const floor = rows.flatMap((row, y) => row.flatMap((char, x) => (char === '.' ? [[x, y]] : [])));
  const places = shuffled(floor, chance);
  actors.split('').forEach((actor, at) => (rows[places[at][1]][places[at][0]] = actor));
  const read = readLevelText(`rules: ${preset}\n\n${rows.map((row) => row.join('')).join('\n')}`);
  return read.ok ? validate(read.draft).level : undefined;
}

/** A small room or web of corridors with one to four ghosts that are as fast as the player. */
export function terminalMaze(variant: number): LevelMap {
  const chance = { random: SEED + variant };
  for (;;) {
    const [width, height] = [9 + 2 * randomBelow(chance, 7), 7 + 2 * randomBelow(chance, 3)];
    const rows =
      variant % 3 > 0 ? room(width, height, chance) : corridors(width, height, chance, 35);
    const power = randomBelow(chance, 4) === 0 ? '**' : '';
    const level = peopled(rows, `P${'G'.repeat(1 + (variant % 4))}${power}`, 'terminal', chance);
    if (level) return level;
  }
}

/** Long corridors with many dead ends and few loops, and a ghost that chooses at random. */
export function windingMaze(preset: PresetName, variant: number): LevelMap {
  const chance = { random: SEED + variant };
  return peopled(corridors(37, 37, chance, 3), 'PE', preset, chance)!;
}
