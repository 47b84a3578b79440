import { startGame } from '../engine/start';
import type { LevelMap } from '../level/levelMap';
import { Run } from './run';

/** A run to race against. */
export class Rival extends Run {
  readonly script: string;

  /** A run that began with lives carried from another maze needs more `lives` than this one gives. */
  constructor(level: LevelMap, script: string, lives = level.rules.lives) {
    super(startGame(level, { score: 0, lives }), script);
    this.script = script;
  }
}
