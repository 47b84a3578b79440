import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../src/game/import/decode';
import { importText } from '../src/game/import/importText';
import { validate } from '../src/game/level/levelMap';

/** A folder of other people's mazes, which the project does not ship. */
export const MAZE_FOLDER = process.env.MAZEMUNCH_MAZES;

/** Every maze under a folder that reads unaided, playable or not. */
export const mazesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const read = importText(decodeText(readFileSync(join(parentPath, name))));
      return read.ok && read.shared.kind === 'maze' ? [{ name, draft: read.shared.draft }] : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** The playable mazes in MAZE_FOLDER. */
export function realMazes() {
  if (!MAZE_FOLDER || !existsSync(MAZE_FOLDER)) return [];
  return mazesIn(MAZE_FOLDER).flatMap(({ name, draft }) => {
    const { level } = validate(draft);
    return level ? [{ name, level }] : [];
  });
}
