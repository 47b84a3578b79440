import type { LevelMap } from '../game/level/levelMap';
import { writeLevelText } from '../game/text/write';
import { checkMaze } from './arguments';

/** Level text, which `readMaze` reads as the same maze. */
export function writeMaze(maze: LevelMap): string {
  checkMaze(maze);
  return writeLevelText(maze);
}
