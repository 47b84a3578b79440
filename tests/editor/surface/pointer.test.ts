import { expect, test } from 'vitest';
import { watchPointer } from '../../../src/editor/surface/pointer';
import { editing } from '../../support/editing';

const MOUSE = { pointerType: 'mouse', pointerId: 1 };
const PEN = { pointerType: 'pen', pointerId: 2 };
const FINGER = { pointerType: 'touch', pointerId: 3 };

/** An editor on one row. `send` gives it a pointer event over a column. */
function pointing(row) {
  const { store, rows } = editing(row);
  store.setState({ room: [100, 10], camera: { scale: 10, x: 0, y: 0 } });
  const room = document.createElement('div');
  room.setPointerCapture = () => undefined;
  watchPointer(room, { store }, new AbortController().signal);
  const send = (type, column, init) =>
    room.dispatchEvent(
      new PointerEvent(`pointer${type}`, { clientX: column * 10 + 5, clientY: 5, ...init }),
    );
  return { send, row: () => rows()[0] };
}

test.each([
  ['the left button paints', { ...MOUSE, button: 0 }, '.#.'],
  ['the right button erases', { ...MOUSE, button: 2 }, '._.'],
  ['the Back button does nothing', { ...MOUSE, button: 3 }, '...'],
  ['a pen’s eraser erases', { ...PEN, button: 5 }, '._.'],
])('%s', (_, pointer, expected) => {
  const { send, row } = pointing('...');
  send('down', 1, pointer);
  send('up', 1, pointer);
  expect(row()).toBe(expected);
});

test.each([
  ['before', [FINGER, PEN]],
  ['after', [PEN, FINGER]],
])('a palm that lands %s the pen leaves its stroke alone', (_, order) => {
  const { send, row } = pointing('......');
  for (const pointer of order) send('down', pointer === PEN ? 0 : 5, pointer);
  send('move', 4, FINGER);
  send('cancel', 4, FINGER);
  send('move', 2, PEN);
  send('up', 2, PEN);
  expect(row()).toBe('###...');
});

test('a stroke ends with its own button, though another is still held', () => {
  const { send, row } = pointing('....');
  send('down', 0, { ...MOUSE, buttons: 1 });
  send('move', 0, { ...MOUSE, buttons: 8 });
  send('move', 3, { ...MOUSE, buttons: 8 });
  expect(row()).toBe('#...');
});
