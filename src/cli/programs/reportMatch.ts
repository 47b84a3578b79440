import type { Outcome } from '../../api/outcome';
import { remark } from '../../api/problems';
import { writeLink } from '../../api/writeLink';
import type { LevelMap } from '../../game/level/levelMap';
import { longestRun, tidyMoves } from '../../game/link/runCode';
import { cliRun } from '../../messages/en/cliRun';
import { UsageError, type Terminal } from '../io/command';
import { printJson } from '../io/report';
import { canOpenScreen } from '../screen/screen';
import { ProgramFault } from './contestant';
import { playMatch, type Match } from './match';

const isBetter = (game: Outcome, best: Outcome): boolean =>
  (+(game.status === 'won') - +(best.status === 'won') ||
    game.score - best.score ||
    best.timeMs - game.timeMs) > 0;

async function tally(outcomes: AsyncIterable<Outcome>) {
  let [games, wins, stopped, score, timeMs, turns, illegalGhostMoves] = [0, 0, 0, 0, 0, 0, 0];
  let best: Outcome | undefined;
  for await (const game of outcomes) {
    games++;
    wins += +(game.status === 'won');
    stopped += +(game.status === 'stalled');
    score += game.score;
    timeMs += game.timeMs;
    turns += game.moves.length;
    illegalGhostMoves += game.illegalGhostMoves;
    if (!best || isBetter(game, best)) best = game;
  }
  const [meanScore, meanTimeMs] = [score / games, timeMs / games];
  return { best, games, wins, meanScore, meanTimeMs, stopped, turns, illegalGhostMoves };
}

/** Plays a match and prints how it went. Returns whether the programs kept to the protocol. */
export async function reportMatch(
  level: LevelMap,
  match: Match,
  { base, json }: { base: string; json: boolean },
  terminal: Terminal,
): Promise<boolean> {
  if (match.watch && !canOpenScreen()) throw new UsageError(cliRun.watchNeedsTerminal);
  try {
    const { best, ...totals } = await tally(playMatch(level, match, terminal));
    // A link holds only the player's moves, so it cannot replay somebody's ghosts.
    const link =
      best && match.ghost === undefined && best.moves.length <= longestRun(level)
        ? writeLink(best.maze, { base, moves: tidyMoves(best.maze, best.moves) })
        : null;
    if (json) printJson(terminal, { ok: true, ...totals, link });
    else
      terminal.out(cliRun.summary({ ...totals, link }, match.player === undefined, match.patience));
    return true;
  } catch (thrown) {
    if (!(thrown instanceof ProgramFault)) throw thrown;
    const { code, message } = thrown;
    terminal.err(`${message}\n`);
    if (json) printJson(terminal, { ok: false, problems: [remark('error', code, message)] });
    return false;
  }
}
