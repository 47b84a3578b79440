import { constants } from 'node:os';
import { setImmediate as breathe } from 'node:timers/promises';
import { botPlayer } from '../../api/botPlayer';
import type { Move } from '../../api/moves';
import type { Outcome } from '../../api/outcome';
import { questionsOf } from '../../api/questions';
import { boardOf } from '../../game/engine/board';
import type { LevelMap } from '../../game/level/levelMap';
import { cliRun } from '../../messages/en/cliRun';
import type { Terminal } from '../io/command';
import { Contestant, ProgramFault } from './contestant';
import { turnWriter } from './protocol';
import { openWatcher } from './watcher';

export interface Match {
  /** Commands for the shell. Our bot and our ghosts play the parts that are left. */
  readonly player?: string;
  readonly ghost?: string;
  readonly games: number;
  /** The first game's. Each later game takes the next. */
  readonly seed: number;
  readonly turnMs: number;
  readonly patience: number;
  readonly watch: boolean;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** Answers that are already waiting never yield to the event loop, where signals are heard. */
const TURNS_PER_BREATH = 128;

/** The programs are out of reach of the terminal's signals. They end with us, but only if we exit. */
const exitOn = (signal: NodeJS.Signals) => process.exit(128 + constants.signals[signal]);

/** Plays the games, and gives each one's outcome. Throws a `ProgramFault`. */
export async function* playMatch(
  level: LevelMap,
  match: Match,
  terminal: Terminal,
): AsyncGenerator<Outcome> {
  const { games, seed, turnMs, patience, watch } = match;
  const watcher = watch ? openWatcher(terminal, level, games) : undefined;
  const { err } = watcher ?? terminal;
  const [player, ghost] = [match.player, match.ghost].map((command) =>
    command === undefined ? undefined : new Contestant(command, turnMs, err),
  );
  const contestants = { player, ghost };
  const asked = { ghost: !!ghost, watch };
  const write = turnWriter(boardOf(level));

  async function play(game: number): Promise<Outcome> {
    const terms = { seed: (seed + game - 1) >>> 0, patience };
    const questions = questionsOf(level, asked, terms);
    const bot = botPlayer(terms.seed);
    let answer: Move | undefined;
    for (let count = 0; ; count++) {
      if (count % TURNS_PER_BREATH === 0) await breathe();
      const { done, value } = questions.next(answer);
      if (done) return value;
      if (value.kind === 'watch') await watcher?.show(value.state, game);
      else if (value.kind === 'player' && !player) answer = bot(value.view, value.copy);
      else answer = await contestants[value.kind]?.answer(game, value, write(game, value));
    }
  }

  let hasFailed = false;
  for (const signal of ENDING_SIGNALS) process.on(signal, exitOn);
  try {
    for (let game = 1; game <= games; game++) yield await play(game);
    if (ghost && !ghost.wasAsked) err(`${cliRun.ghostNeverAsked}\n`);
  } catch (thrown) {
    hasFailed = thrown instanceof ProgramFault;
    throw thrown;
  } finally {
    watcher?.close();
    await Promise.all([player?.stop(hasFailed), ghost?.stop(hasFailed)]);
    for (const signal of ENDING_SIGNALS) process.off(signal, exitOn);
  }
}
