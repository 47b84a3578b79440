import type { Carry } from '../engine/start';
import { placeAfter, placeToPlay, type Place, type Progress, type Series } from './progress';

/**
 * One player's way through a series, beside the stored progress, which another tab may move.
 * An empty one follows that progress.
 */
export interface Sitting {
  /** A maze other than the stored one. */
  readonly chosen?: Place;
  /** Once a game has begun, nothing moves the player from it. */
  readonly playing?: Place;
  /** Where a win there leads. */
  readonly next?: Place;
}

export const currentPlace = (series: Series, progress: Progress, sitting: Sitting): Place =>
  sitting.playing ?? placeToPlay(series, progress, sitting.chosen);

export const sittingAt = (progress: Progress, place: Place): Sitting =>
  place.stage === progress.stage ? {} : { chosen: place };

/** After a win that `left` this score and these lives. Practice goes on with what it brought. */
export const sittingAfterWin = (
  series: Series,
  playing: Place,
  left: Carry | 'practice',
): Sitting => ({
  playing,
  next: placeAfter(series, playing.stage, left === 'practice' ? playing.carry : left),
});
