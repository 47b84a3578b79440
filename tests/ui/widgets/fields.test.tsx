import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Choices, NumberField, Switch } from '../../../src/ui/widgets/fields';

function Lives() {
  const [value, setValue] = useState(30);
  return (
    <NumberField label="Lives" hint="Tries" min={10} max={99} value={value} onChange={setValue} />
  );
}

test.each([
  ['42', 42, 'Tries'],
  ['4', 30, 'A whole number from 10 to 99.'],
  ['420', 99, 'A whole number from 10 to 99.'],
])('typing %s in a number field leaves %i', async (typed, value, description) => {
  render(<Lives />);
  const field = screen.getByRole('spinbutton', { name: 'Lives' });
  await userEvent.clear(field);
  await userEvent.keyboard(typed);
  expect(field).toHaveAccessibleDescription(description);
  await userEvent.tab();
  expect(field).toHaveValue(value);
});

test('a switch is described by its hint, and worked by its label', async () => {
  const onChange = vi.fn();
  render(<Switch label="Fruit" hint="A bonus" checked={false} onChange={onChange} />);
  expect(screen.getByRole('switch', { name: 'Fruit' })).toHaveAccessibleDescription('A bonus');
  await userEvent.click(screen.getByText('Fruit'));
  expect(onChange.mock.calls).toEqual([[true]]);
});

test('choices show their labels and report their values', async () => {
  const onChange = vi.fn();
  const options = Object.entries({ small: '小', large: '大' });
  render(<Choices legend="Size" value="small" options={options} onChange={onChange} />);
  expect(screen.getByRole('radio', { name: '小' })).toBeChecked();
  await userEvent.click(screen.getByRole('radio', { name: '大' }));
  expect(onChange.mock.calls).toEqual([['large']]);
});
