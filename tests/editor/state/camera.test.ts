import { expect, test } from 'vitest';
import { cameraOf, cellOf } from '../../../src/editor/state/camera';
import { editing } from '../../support/editing';

function viewing() {
  const { store } = editing(...Array(20).fill('.'.repeat(20)));
  store.getState().setRoom([800, 600]);
  const cellUnder = (x, y) => {
    const camera = cameraOf(store.getState());
    return [
      Math.floor((x - camera.x) / cellOf(camera)),
      Math.floor((y - camera.y) / cellOf(camera)),
    ];
  };
  return { store, cellUnder };
}

test('zooming keeps the cell under the pointer there', () => {
  const { store, cellUnder } = viewing();
  const [before, corner] = [cellUnder(260, 190), cellUnder(700, 500)];
  store.getState().zoomBy(2.3, [260, 190]);
  expect(cellUnder(260, 190)).toEqual(before);
  expect(cellUnder(700, 500)).not.toEqual(corner);
});

test('the maze cannot be panned out of sight', () => {
  const { store, cellUnder } = viewing();
  store.getState().panBy(1e6, 1e6);
  expect(cellUnder(400, 300)).toEqual([0, 0]);
});
