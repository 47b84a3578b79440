import { readFileSync } from 'node:fs';
import { hopeless } from '../src/game/analysis/hopeless';
import { startGame } from '../src/game/engine/start';
import { validate, type LevelMap } from '../src/game/level/levelMap';
import { PRESETS, type PresetName } from '../src/game/level/rules';
import { isGhost, Tile } from '../src/game/level/tiles';
import { prove } from '../src/game/prover/prove';
import { solveWithin } from '../src/game/prover/solve';
import { readLevelText } from '../src/game/text/read';
import { finish, limited } from '../src/game/work';
import { gadgetMaze, madeMaze } from './madeMazes';
import { realMazes } from './realMazes';
import { figure, median, timed } from './report';

/** Route lengths to match, with the ghosts taken out. Nothing here proves them the shortest. */
const REFERENCE_STEPS = {
  'tinyMaze.lay': 8,
  'trickySearch.lay': 60,
  'bigMaze.lay': 210,
  'originalClassic.lay': 283,
  'tkwang657-bigClassic.lay': 276,
  'map-chars.txt': 249,
  'serg-delft-board.txt': 207,
  'lungjoke-iceboard.txt': 288,
  'txrxx-board2.txt': 289,
  'txrxx-board4H.txt': 347,
};

const changed = (level: LevelMap, changes: Partial<LevelMap>) =>
  validate({ ...level, ...changes }).level!;
const withoutGhosts = (level: LevelMap) =>
  changed(level, { cells: level.cells.map((tile) => (isGhost(tile) ? Tile.floor : tile)) });

function verdictMs(level: LevelMap, work = 4e8) {
  const [ms, verdict] = timed(() => finish(limited(prove(startGame(level)), work)));
  return verdict ? ms : Infinity;
}

const withPreset = (level: LevelMap, preset: PresetName) =>
  changed(level, {
    rules: { ...PRESETS[preset], tunnels: PRESETS[preset].tunnels || level.rules.tunnels },
  });

function parSteps(level: LevelMap, budgetMs: number) {
  const { result } = solveWithin(startGame(level), budgetMs, () => performance.now());
  return result.verdict === 'beatable' ? result.moves.length : NaN;
}

function gadgets() {
  const cases = new URL('../tests/fixtures/gadget-cases.json', import.meta.url);
  const { puzzles } = JSON.parse(readFileSync(cases, 'utf8')) as { puzzles: { maze: string }[] };
  const drafts = puzzles.flatMap(({ maze }) => {
    const read = readLevelText(maze);
    return read.ok ? [read.draft] : [];
  });
  // Validation alone rules out a few of them.
  const firsts = drafts.map((draft) => {
    const [ms, { level }] = timed(() => validate(draft));
    return ms + (level ? verdictMs(level) : 0);
  });
  const levels = drafts.flatMap((draft) => validate(draft).level ?? []);
  figure(`${drafts.length} reference puzzles: median first verdict`, median(firsts), 'ms', {
    most: 10,
  });
  figure('  slowest', Math.max(...firsts), 'ms');
  const proofs = levels.map((level) => timed(() => parSteps(level, Infinity))[0]);
  figure('  slowest to prove the fewest steps', Math.max(...proofs), 'ms');
  const hopes = levels.map((level) => timed(() => finish(hopeless(startGame(level))))[0]);
  figure('  median to say whether there is hope', median(hopes), 'ms');

  for (const preset of ['classic', 'arcade'] as const) {
    const chases = Array.from({ length: 50 }, (_, variant) => gadgetMaze(PRESETS[preset], variant));
    const times = chases.map((level) => verdictMs(level, 4e7));
    figure(
      `fifty 28x31 chases with a dozen gadgets, ${preset}: median verdict`,
      median(times),
      'ms',
    );
    figure('  slowest', Math.max(...times), 'ms', { most: 250 });
  }
}

export function prover() {
  gadgets();
  const mazes = realMazes();
  for (const [preset, most] of mazes.length > 0
    ? ([
        ['classic', 1000],
        ['arcade', 2000],
      ] as const)
    : []) {
    const times = mazes.map(({ level }) => verdictMs(withPreset(level, preset)));
    figure(`${mazes.length} real mazes, ${preset}: median first verdict`, median(times), 'ms', {
      most: 25,
    });
    figure('  slowest', Math.max(...times), 'ms', { most });
  }
  for (const preset of mazes.length > 0 ? (['classic', 'arcade', 'terminal'] as const) : []) {
    const times = mazes.map(({ level }) => verdictMs(withPreset(level, preset), 1e7));
    figure(
      `real mazes undecided after 10 million units of work, ${preset}`,
      times.filter((ms) => ms === Infinity).length,
      '',
    );
  }
  for (const preset of ['classic', 'arcade'] as const) {
    const times = [0, 1, 2, 3, 4].map((variant) =>
      verdictMs(madeMaze(64, 64, 16, PRESETS[preset], variant)),
    );
    figure(`slowest of five 64x64 mazes with 16 ghosts, ${preset}`, Math.max(...times), 'ms', {
      most: 2000,
    });
  }
  for (const { name, level } of mazes.filter((maze) => maze.name in REFERENCE_STEPS)) {
    const label = `par in 2 s, ${name} without ghosts (reference ${REFERENCE_STEPS[name]})`;
    figure(label, parSteps(withoutGhosts(level), 2000), 'steps', {
      most: Math.floor(REFERENCE_STEPS[name] * 1.03),
    });
  }
}
