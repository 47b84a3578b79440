import { startGame } from '../src/game/engine/start';
import type { LevelMap } from '../src/game/level/levelMap';
import { PRESETS } from '../src/game/level/rules';
import { partsOf, whatMatters } from '../src/game/matters/matters';
import { prove } from '../src/game/prover/prove';
import { finish, limited } from '../src/game/work';
import { gadgetMaze } from './madeMazes';
import { realMazes } from './realMazes';
import { figure, median, timed } from './report';

function measure(label: string, levels: LevelMap[]) {
  const answers: string[] = [];
  const times = levels.flatMap((draft) => {
    if (partsOf(draft).length === 0) return [];
    const verdict = finish(limited(prove(startGame(draft)), 1e7));
    if (verdict?.verdict !== 'beatable') return [];
    const work = whatMatters({ draft, moves: verdict.moves }, ({ answer }) => answers.push(answer));
    return [timed(() => finish(work))[0] / partsOf(draft).length];
  });
  if (times.length === 0) return;
  const decided = answers.filter((answer) => answer !== 'undecided').length;
  figure(`${label}: decided, of ${answers.length} parts`, (100 * decided) / answers.length, '%');
  figure(`${label}: median time for a part`, median(times), 'ms');
  figure(`${label}: slowest maze's time for a part`, Math.max(...times), 'ms');
}

export function matters() {
  measure(
    'Arcade size, with gadgets',
    [0, 1, 2].map((variant) => gadgetMaze(PRESETS.arcade, variant)),
  );
  measure(
    'Real mazes',
    realMazes().map(({ level }) => level),
  );
}
