import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { RulesPanel } from '../../../src/editor/panels/RulesPanel';
import { PRESETS, RULE_NAMES } from '../../../src/game/level/rules';
import { en } from '../../../src/messages/en/index';
import { editing } from '../../support/editing';

function open(...headers) {
  const { store, editor } = editing(...headers, '#P.#');
  render(<RulesPanel store={store} />);
  return { editor, rules: () => editor().draft.rules, undo: () => act(() => editor().undo()) };
}

const slider = (name) => screen.getByRole('slider', { name });
const slide = (name, value) => fireEvent.input(slider(name), { target: { value } });
const choose = (name) => userEvent.click(screen.getByRole('radio', { name }));

test.each([
  ['live', 'Ghost speed', '27 cells a second', 'Seconds to win in', 2.5],
  ['turns', 'Ghosts move', 'about 3.54 times for each step', 'Steps to win in', 20],
])('odd values are shown and left alone, with a %s clock', async (clock, ...expected) => {
  const [speed, reading, limit, amount] = expected;
  const odd = ['playerStepMs: 131', 'ghostStepMs: 37', 'timeLimitMs: 2500'];
  const { editor } = open(`clock: ${clock}`, ...odd);
  const { draft } = editor();
  expect(slider(speed)).toHaveAttribute('aria-valuetext', reading);
  expect(screen.getByLabelText(limit)).toHaveValue(amount);
  await userEvent.click(screen.getByText('Advanced'));
  for (let stop = 0; stop < 30; stop++) await userEvent.tab();
  expect(editor().draft).toBe(draft);
});

test('every field can be reached', () => {
  open();
  for (const name of RULE_NAMES)
    expect(screen.getByText(en.editor.rules.fields[name].label)).toBeInTheDocument();
});

test('a drag is one undo step, and frightened ghosts keep their share of the speed', () => {
  const { rules, undo } = open();
  for (const speed of [6, 8, 10]) slide('Ghost speed', speed);
  expect(rules()).toEqual({ ...PRESETS.classic, ghostStepMs: 100, frightenedStepMs: 200 });
  expect(screen.getByText('10 cells a second')).toBeVisible();
  undo();
  expect(rules()).toEqual(PRESETS.classic);
});

test('by turns, ghosts move so often a step, and the limit is in steps', async () => {
  const { rules } = open();
  await choose('Puzzle, by turns');
  expect(rules()).toEqual(PRESETS.puzzle);
  expect(screen.getByText('once for each step')).toBeVisible();
  slide('Ghosts move', 4);
  expect(screen.getByText('twice for each step')).toBeVisible();
  await userEvent.click(screen.getByRole('switch', { name: 'Step limit' }));
  await userEvent.tripleClick(screen.getByLabelText('Steps to win in'));
  await userEvent.keyboard('12');
  expect(rules()).toMatchObject({ ghostStepMs: 75, timeLimitMs: 1650 });
  await userEvent.click(screen.getByRole('switch', { name: 'Step limit' }));
  expect(rules().timeLimitMs).toBe(0);
});

test('a rule is set only within its range, and a preset resets it', async () => {
  const { rules } = open();
  await userEvent.click(screen.getByText('Advanced'));
  const field = screen.getByLabelText('Ghost step');
  await userEvent.clear(field);
  await userEvent.type(field, '1');
  expect(field).toHaveAccessibleDescription('A whole number from 20 to 5000.');
  await userEvent.type(field, '50');
  expect(rules()).toEqual({ ...PRESETS.classic, ghostStepMs: 150 });
  await userEvent.type(screen.getByLabelText('Lives'), '{Backspace}20');
  expect(rules().lives).toBe(9);
  await choose('Terminal');
  expect(rules()).toEqual(PRESETS.terminal);
});

test('colour, notes and author are each one undo step, and a note stays one line', async () => {
  const { editor, undo } = open();
  const look = () => ['colour', 'note', 'winNote', 'author'].map((field) => editor().draft[field]);
  await choose('Pink');
  await userEvent.type(screen.getByLabelText('Note'), 'For you {Enter}');
  await userEvent.click(screen.getByLabelText('Win note'));
  await userEvent.paste(`Well\ndone${'!'.repeat(300)}`);
  await userEvent.type(screen.getByLabelText('Author'), 'Me');
  expect(look()).toEqual(['pink', 'For you', 'Well done'.padEnd(200, '!'), 'Me']);
  undo();
  undo();
  expect(look()).toEqual(['pink', 'For you', '', '']);
  expect(screen.getByLabelText('Win note')).toHaveValue('');
  undo();
  undo();
  expect(screen.getByRole('radio', { name: 'Blue' })).toBeChecked();
});
