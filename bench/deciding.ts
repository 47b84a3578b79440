import { startGame } from '../src/game/engine/start';
import { validate, type LevelMap } from '../src/game/level/levelMap';
import { PRESETS } from '../src/game/level/rules';
import { judge } from '../src/game/prover/judge';
import { finish } from '../src/game/work';
import { terminalMaze, windingMaze } from './hardMazes';
import { madeMaze } from './madeMazes';
import { realMazes } from './realMazes';
import { figure, timed } from './report';

const CHASES = ['classic', 'arcade', 'terminal'] as const;
const PATIENCE_MS = 10_000;

/** Infinity for a maze that is left undecided. */
function verdictMs(level: LevelMap): number {
  const began = performance.now();
  const [ms, { verdict }] = timed(() =>
    finish(judge(startGame(level), () => (performance.now() - began) / PATIENCE_MS)),
  );
  return verdict === 'unknown' ? Infinity : ms;
}

const slowest = (levels: LevelMap[]) => Math.max(...levels.map(verdictMs));

export function deciding() {
  const real = realMazes();
  for (const preset of CHASES) {
    const levels = real.map(({ level }) => {
      const rules = { ...PRESETS[preset], tunnels: PRESETS[preset].tunnels || level.rules.tunnels };
      return validate({ ...level, rules }).level!;
    });
    if (levels.length > 0)
      figure(`slowest of ${levels.length} real mazes, ${preset}`, slowest(levels), 'ms', {
        most: 2000,
      });
    const winding = [0, 1, 2, 3, 4].map((variant) => windingMaze(preset, variant));
    figure(`slowest of five winding mazes with a wanderer, ${preset}`, slowest(winding), 'ms', {
      most: 2000,
    });
  }

  const small = Array.from({ length: 40 }, (_, variant) => terminalMaze(variant));
  const times = small.map(verdictMs);
  const few = times.filter((_, at) => small[at].ghosts.length <= 2);
  figure('forty small Terminal mazes: slowest with up to two ghosts', Math.max(...few), 'ms', {
    most: 2000,
  });
  const decided = times.filter((ms) => ms <= PATIENCE_MS).length;
  figure('  decided within 10 s', decided, '', { least: 27 });

  figure('256x256 with 100 ghosts', verdictMs(madeMaze(256, 256, 100)), 'ms', { most: 5000 });
  figure('most memory that this run has held', process.resourceUsage().maxRSS / 1024, 'MB');
}
