import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../src/game/import/decode';
import { importText } from '../src/game/import/importText';
import { validate } from '../src/game/level/levelMap';

/** A folder of other people's mazes, which the project does not ship. */
export const MAZE_FOLDER = process.env.MAZEMUNCH_MAZES;

/** Every maze in that folder that reads unaided and can be played. */
export function realMazes() {
  if (!MAZE_FOLDER || !existsSync(MAZE_FOLDER)) return [];
  return readdirSync(MAZE_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const text = decodeText(readFileSync(join(parentPath, name)));
      const read = importText(text);
      const level = read.ok && read.shared.kind === 'maze' && validate(read.shared.draft).level;
      return level ? [{ name, text, level }] : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}
