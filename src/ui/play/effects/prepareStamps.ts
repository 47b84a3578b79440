import type { LevelMap } from '../../../game/level/levelMap';
import type { Stamps } from '../../board/stamps';
import { CHOMPS } from '../scene';

/** Draws the everyday sprites ahead of need, so that the first seconds of play do not stutter. */
export function prepareStamps(stamps: Stamps, { ghosts }: LevelMap): void {
  for (let direction = 0; direction < 4; direction++) {
    stamps.arrow(direction);
    for (const gape of CHOMPS) stamps.player(direction, gape);
    for (const { look } of ghosts)
      for (const sway of [0, 1]) stamps.ghost(look, 'hunting', direction, sway);
  }
}
