import type { Board } from './board';

/** The part of a game state that scatter waves use. */
interface Waves {
  readonly board: Board;
  readonly time: number;
  readonly pelletsLeft: number;
  readonly ghosts: { mustReverse: boolean }[];
  wave: number;
  waveUntil: number;
}

/** Scatter and chase in turn; after the last, chase for good. */
const WAVES_MS = [7000, 20_000, 7000, 20_000, 5000, 20_000, 5000];

export function restartWaves(state: Waves): void {
  const { scatter } = state.board.rules;
  state.wave = scatter ? 0 : WAVES_MS.length;
  state.waveUntil = scatter ? state.time + WAVES_MS[0] : 0;
}

export function nextWave(state: Waves): void {
  state.wave++;
  state.waveUntil = state.wave < WAVES_MS.length ? state.waveUntil + WAVES_MS[state.wave] : 0;
  state.board.level.ghosts.forEach(({ behaviour }, index) => {
    if (behaviour !== 'sleeper' && behaviour !== 'patroller')
      state.ghosts[index].mustReverse = true;
  });
}

export function reverseGhosts(state: Waves): void {
  for (const ghost of state.ghosts) ghost.mustReverse = true;
}

/** With a twelfth of the pellets left, the first chaser speeds up and stops scattering. */
export function isHurrying({ board, pelletsLeft }: Waves, index: number): boolean {
  return (
    index === board.firstChaser &&
    board.rules.scatter &&
    board.pelletCells.length > 0 &&
    pelletsLeft * 12 <= board.pelletCells.length
  );
}

export const isScattering = (state: Waves, index: number): boolean =>
  state.wave % 2 === 0 && !isHurrying(state, index);
