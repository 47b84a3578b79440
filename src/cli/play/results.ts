import { linkTo, writeLink } from '../../api/writeLink';
import type { GameState } from '../../game/engine/state';
import { cleanName } from '../../game/level/draft';
import { packRunOf } from '../../game/results/packRun';
import { stepsBy } from '../../game/run/steps';
import { cliPlay, type Feat } from '../../messages/en/cliPlay';
import { isolated } from '../../messages/isolated';
import type { Session } from './session';

export function featOf({ board: { rules }, time }: GameState, score: number): Feat {
  return { timeMs: time, steps: rules.clock === 'turns' ? stepsBy(rules, time) : undefined, score };
}

/** What stays in the terminal afterwards: each maze that was played, with a link for each win. */
export function resultsOf({ stages, runs }: Session, base: string): string {
  const lines: string[] = [];
  const wins = stages.map(({ level, label }, at) => {
    const run = runs.at(at);
    if (!run || run.steps === 0) return undefined;
    const { state, mazeScore } = run;
    const name = isolated(cleanName(level.name) || label);
    if (state.status !== 'won') {
      lines.push(cliPlay.result(name, cliPlay.notWon(state.status === 'lost', mazeScore)));
      return undefined;
    }
    lines.push(cliPlay.result(name, cliPlay.wonIn(featOf(state, mazeScore))));
    if (level.winNote) lines.push(cleanName(level.winNote));
    const win = packRunOf(level, run.moves);
    if (!win) lines.push(cliPlay.tooLong);
    else if (win.extraLives > 0) lines.push(cliPlay.lentLives);
    else lines.push(cliPlay.challenge, writeLink(level, { base, moves: win.moves }));
    return win;
  });
  const [{ shared }] = stages;
  const isOnePack = shared.kind === 'pack' && stages.every((stage) => stage.shared === shared);
  if (isOnePack && wins.some(Boolean))
    lines.push(cliPlay.packResults, linkTo({ ...shared, results: { name: '', runs: wins } }, base));
  return lines.map((line) => `${line}\n`).join('');
}
