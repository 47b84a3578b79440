/** All that `import 'mazemunch'` gives. docs/api.md is its manual. */
export type { Trace } from '../game/engine/replay';
export type { LevelMap as Maze } from '../game/level/levelMap';
export { botPlayer } from './botPlayer';
export { startGame, type Game } from './game';
export { generate, type GenerateOptions } from './generate';
export type { Direction, Move } from './moves';
export type { Outcome } from './outcome';
export type { GhostFunction, PlayerFunction } from './functions';
export { playGame, type PlayOptions } from './playGame';
export { MazeError, type Remark as Problem } from './problems';
export { readLink, readMaze, type LinkContents } from './read';
export { replay } from './replay';
export { solve, type Solution, type SolveOptions } from './solve';
export type { GhostView, PlayerView, View } from './view';
export { writeLink, type LinkOptions } from './writeLink';
export { writeMaze } from './writeMaze';
