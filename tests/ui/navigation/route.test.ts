import { expect, test } from 'vitest';
import { navigate, renameScreen, useRoute } from '../../../src/ui/navigation/route';

test('renaming changes the address and not the screen', () => {
  navigate('#text=draft');
  const route = useRoute.getState();
  renameScreen('#edit/saved');
  dispatchEvent(new Event('hashchange'));
  expect([location.hash, useRoute.getState()]).toEqual(['#edit/saved', route]);
});

test('a save that ends just after Back leaves the earlier entry alone', () => {
  navigate('#edit/maze');
  history.replaceState(null, '', '#library');
  renameScreen('#edit/maze');
  dispatchEvent(new Event('hashchange'));
  expect(useRoute.getState().fragment).toBe('#library');
});
