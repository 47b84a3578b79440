import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { MOST_PAGE_BYTES, PAGE_SLOT } from '../../../src/game/link/savedPage';
import { SavePage } from '../../../src/ui/share/SavePage';
import { draft } from '../../support/mazes';

const offer = (code) =>
  render(<SavePage shared={{ kind: 'maze', draft: draft('#P.#') }} code={code} />);

test.each([
  ['a page past the limit', PAGE_SLOT, 'a'.repeat(MOST_PAGE_BYTES), /over 500 kB/],
  ['a host’s error page', '<h1>Not found</h1>', 'abc', /could not be made/],
])('%s is explained, and not downloaded', async (_, template, code, words) => {
  vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(template));
  const downloading = vi.spyOn(URL, 'createObjectURL');
  offer(code);
  fireEvent.click(screen.getByRole('button', { name: 'Save as web page' }));
  expect(await screen.findByText(words)).toBeVisible();
  expect(downloading).not.toHaveBeenCalled();
});

test('it is held back with the link', () => {
  offer(undefined);
  expect(screen.getByRole('button')).toBeDisabled();
});
