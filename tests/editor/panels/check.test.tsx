import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { CheckPanel } from '../../../src/editor/panels/CheckPanel';
import { Panels } from '../../../src/editor/panels/Panels';
import { ProblemList } from '../../../src/editor/panels/ProblemList';
import { Tile } from '../../../src/game/level/tiles';
import { editing, toastTexts } from '../../support/editing';

const BEATABLE = {
  verdict: { verdict: 'beatable', timeMs: 260, moves: 'RR', livesLost: 0 },
  end: 'done',
};
const hear = ({ editor }, findings) =>
  void act(() => editor().hearFindings(editor().level, findings));
const button = (name) => screen.getByRole('button', { name });

test('the status counts errors, and never shows an old verdict during a stroke', () => {
  const { store, editor, stroke } = editing('#P.._#');
  hear({ editor }, BEATABLE);
  render(<Panels session={{ store }} insights={{}} />);
  const status = screen.getByRole('status');
  expect(status).toHaveTextContent('Beatable.');
  act(() => editor().press([4, 0]));
  expect(status).toHaveTextContent(/^Looking for a route…$/);
  act(() => stroke([1, 0]));
  expect(status).toHaveTextContent('1 problem to mend before play');
  act(() => stroke([2, 0], [3, 0]));
  expect(status).toHaveTextContent('2 problems to mend before play');
});

test('releasing a stroke renders nothing in the panels until the prover has news', () => {
  const { store, editor } = editing('#P.._#');
  const rendered = vi.fn();
  hear({ editor }, BEATABLE);
  render(
    <Profiler id="panels" onRender={rendered}>
      <Panels session={{ store }} insights={{}} />
    </Profiler>,
  );
  act(() => editor().press([4, 0]));
  rendered.mockClear();
  act(() => editor().release());
  expect(rendered).not.toHaveBeenCalled();
  hear({ editor }, BEATABLE);
  expect(screen.getByRole('status')).toHaveTextContent('Beatable.');
});

test('a problem is listed at once, and its count catches up with the brush', async () => {
  const { store, editor } = editing('#P.....#');
  render(<ProblemList store={store} />);
  act(() => editor().press([3, 0]));
  expect(screen.getByText(/3 pellets/)).toBeVisible();
  act(() => editor().drag([[4, 0]]));
  expect(await screen.findByText(/2 pellets/)).toBeVisible();
});

test('Check offers layers for a playable maze, and Watch once there is a route', async () => {
  const session = editing('#P..G#');
  session.editor().toggleLayer('route');
  const panel = (trail) => <CheckPanel session={session} insights={{ trail }} />;
  const { rerender } = render(panel(false));
  expect(button('Watch')).toBeDisabled();
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Route');
  await userEvent.click(button('Heat map'));
  expect(session.editor().layers.deaths).toBe(true);
  hear(session, BEATABLE);
  rerender(panel(true));
  expect([button('Watch').disabled, button('Last run').disabled]).toEqual([false, false]);
  act(() => session.stroke([1, 0]));
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
    'Place one',
  ]);
});

test('by turns, Check waits for no bots', () => {
  const session = editing('rules: puzzle', '#P_W#');
  hear(session, BEATABLE);
  render(<CheckPanel session={session} insights={{}} />);
  expect(document.body).toHaveTextContent(/^Route Watch$/);
});

test.each([
  ['impossible', { reason: { code: 'stuck' }, cells: [] }],
  ['unknown', {}],
])('when the verdict is %s, Watch plays the best attempt', async (verdict, facts) => {
  const session = editing('rules: puzzle', '#PK.@@W#');
  hear(session, { verdict: { verdict, ...facts, attempt: 'RRR' } });
  render(<CheckPanel session={session} insights={{}} />);
  expect(document.body).toHaveTextContent(/^Best attempt Watch$/);
  await userEvent.click(button('Watch'));
  expect(session.editor().playback).toEqual({ moves: 'RRR', step: 0, isPlaying: true });
});

test('What matters sets each route that skips beside par', () => {
  const session = editing('rules: puzzle', '#PKKKKKK@W#');
  session.editor().toggleLayer('matters');
  const skip = (moves) => ({ answer: 'skippable', moves });
  const answers = [
    skip('R'),
    skip('RR'),
    skip('RRRR'),
    { answer: 'needed' },
    { answer: 'undecided' },
    undefined,
  ];
  const matters = answers.map((skipping, at) => ({ kind: 'key', cells: [at + 2], skipping }));
  hear(session, BEATABLE);
  render(<CheckPanel session={session} insights={{ matters }} />);
  expect(
    screen.getAllByRole('listitem').map((item) => item.querySelector('p').textContent),
  ).toEqual([
    'Key at row 1, column 3 Can be skipped. That beats par by 1 step.',
    'Key at row 1, column 4 Can be skipped. That is as short as par.',
    'Key at row 1, column 5 Can be skipped. The route found is 2 steps over par.',
    'Key at row 1, column 6 Needed.',
    'Key at row 1, column 7 Not decided.',
    'Key at row 1, column 8 Checking…',
  ]);
});

test.each([
  ['a press', (editor) => editor.press([4, 0])],
  ['a typed tile', (editor) => editor.paintAtCursor(Tile.pellet)],
  ['undo', (editor) => editor.undo()],
])('%s ends the preview, and leaves the route switched on', (_, change) => {
  const { editor, stroke } = editing('#P..__#');
  stroke([5, 0]);
  editor().showRoute();
  editor().setPlayback({ moves: 'RR', step: 1, isPlaying: true });
  editor().zoomBy(2);
  expect(editor().playback.step).toBe(1);
  change(editor());
  expect([editor().playback, editor().layers.route]).toEqual([undefined, true]);
});

test('a problem is shown, and mended in one click, which can be undone', async () => {
  const { store, editor, rows } = editing('#G.P#.#');
  render(<ProblemList store={store} />);
  await userEvent.click(button('Show'));
  expect(button('Show')).toHaveAttribute('aria-pressed', 'true');
  await userEvent.click(button('Remove them'));
  expect([rows(), screen.queryByRole('list')]).toEqual([['#G.P#_#'], null]);
  act(() => editor().undo());
  expect(screen.getByRole('list')).toHaveTextContent('The player cannot reach 1 pellet');
});

test('a fix with no room says so', async () => {
  const { store, rows } = editing('#P.#');
  render(<ProblemList store={store} />);
  await userEvent.click(button('Add one'));
  expect([rows(), toastTexts()]).toEqual([['#P.#'], [expect.stringContaining('no room')]]);
});
