import { validate, type LevelMap } from '../src/game/level/levelMap';
import { sprinkled } from './gadgetMazes';
import { madeMaze, SEED, SIZES } from './madeMazes';

function withGadgets(plain: LevelMap): LevelMap {
  for (const chance = { random: SEED }; ;) {
    const { level } = validate(sprinkled(plain, chance, true));
    if (level) return level;
  }
}

/** An arcade-size maze with and without gadgets, and each larger size with them. */
export const timedMazes = () =>
  SIZES.flatMap(([width, height, ghosts], at) => {
    const plain = madeMaze(width, height, ghosts);
    const [label, isArcadeSize] = [`${width}x${height}, ${ghosts} ghosts`, at === 0];
    return [
      ...(isArcadeSize ? [{ label, level: plain, isArcadeSize }] : []),
      { label: `${label}, gadgets`, level: withGadgets(plain), isArcadeSize },
    ];
  });
