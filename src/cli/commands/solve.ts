import { startGame } from '../../game/engine/start';
import type { Rules } from '../../game/level/rules';
import type { Verdict } from '../../game/prover/prove';
import { solveWithin } from '../../game/prover/solve';
import { describeImpossible } from '../../messages/describe';
import { cli } from '../../messages/en/cli';
import { game } from '../../messages/en/game';
import { EXIT, wholeOption, type Command } from '../io/command';
import { playable, printJson } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';

const DEFAULT_BUDGET_MS = 2000;

function describe(result: Verdict, rules: Rules): string {
  switch (result.verdict) {
    case 'beatable':
      return `${cli.solve.beatable(result, rules.clock === 'turns')}\n${result.moves}`;
    case 'impossible':
      return cli.solve.impossible(describeImpossible({ game }, result));
    case 'unknown':
      return result.needsALife ? cli.solve.needsALife : cli.solve.unknown;
  }
}

export const solve: Command = {
  help: cli.solve.help,
  mazes: 'several',
  options: { ...SOURCE_OPTIONS, budget: { type: 'string' }, json: { type: 'boolean' } },
  async run(names, options, terminal) {
    const budget = wholeOption(options, 'budget', DEFAULT_BUDGET_MS, 86_400_000);
    let allFine = true;
    for await (const source of readSources(names, options, terminal)) {
      const level = playable(source, options, terminal);
      const solution = level && solveWithin(startGame(level), budget, () => performance.now());
      allFine &&= solution?.result.verdict === 'beatable';
      if (!solution) continue;
      const { result } = solution;
      const reason = result.verdict === 'impossible' && {
        reason: describeImpossible({ game }, result),
      };
      const verdictMs = Math.round(solution.verdictMs * 10) / 10;
      if (options.json)
        printJson(terminal, {
          moves: null,
          timeMs: null,
          shortest: false,
          livesLost: null,
          ...result,
          ...reason,
          verdictMs,
        });
      else terminal.out(`${source.label}: ${describe(result, level.rules)}\n`);
    }
    return allFine ? EXIT.fine : EXIT.fault;
  },
};
