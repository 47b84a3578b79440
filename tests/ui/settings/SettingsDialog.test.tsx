import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { completeMessages } from '../../../src/ui/language/earlyMessages';
import { loadMessages } from '../../../src/ui/language/loadMessages';
import { followLanguage } from '../../../src/ui/settings/followLanguage';
import { useHasKeyboard } from '../../../src/ui/settings/keyboardPresence';
import SettingsDialog from '../../../src/ui/settings/SettingsDialog';
import { DEFAULT_KEYS } from '../../../src/ui/storage/playKeys';
import { changeSettings, useSettings } from '../../../src/ui/storage/settings';

const choose = (name) => userEvent.click(screen.getByRole('radio', { name }));
const action = (name) => screen.getByRole('button', { name: new RegExp(`^${name} `) });
const press = (code, more) => fireEvent.keyDown(document.activeElement, { code, ...more });
const note = () => screen.getByRole('status');
const titled = (name) => screen.findByRole('dialog', { name });

beforeAll(() => followLanguage().then(completeMessages));
// Compiling a language can outlast a query's wait on a busy machine.
beforeAll(() => import('../../../src/messages/zh-Hant/index'));
beforeEach(async () => {
  changeSettings({ language: 'en', keys: DEFAULT_KEYS });
  useHasKeyboard.setState(true);
  render(<SettingsDialog />);
  await titled('Settings');
  await userEvent.click(screen.getByText('Keys'));
});
afterEach(() => vi.restoreAllMocks());

test('a language takes effect at once, and each is named in itself', async () => {
  await choose('繁體中文');
  await titled('設定');
  expect(document.documentElement.lang).toBe('zh-Hant');
  expect(screen.getByText('English')).toHaveAttribute('lang', 'en');
  await choose('跟隨瀏覽器');
  await titled('Settings');
  expect(document.documentElement.lang).toBe('en');
});

test('a change of the browser’s languages is followed', async () => {
  await choose('Same as browser');
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['zh-HK']);
  dispatchEvent(new Event('languagechange'));
  expect(await titled('設定')).toBeVisible();
});

test('a slow language does not overrule a later choice', async () => {
  const chinese = await loadMessages['zh-Hant']();
  let arrive;
  vi.spyOn(loadMessages, 'zh-Hant').mockReturnValue(new Promise((done) => (arrive = done)));
  await choose('繁體中文');
  await choose('English');
  await act(async () => arrive(chinese));
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Settings');
});

test('a language that does not load leaves the old one, and says so', async () => {
  vi.spyOn(loadMessages, 'zh-Hant').mockRejectedValue(new Error('Offline'));
  await choose('繁體中文');
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
  expect(document.documentElement.lang).toBe('en');
});

test('theme, speed and switches are kept, and another speed is called practice', async () => {
  await choose('High contrast');
  await userEvent.click(screen.getByRole('switch', { name: 'Mute' }));
  expect(screen.queryByText(/are practice/)).toBeNull();
  fireEvent.input(screen.getByRole('slider', { name: 'Game speed' }), { target: { value: 50 } });
  expect(screen.getByText(/are practice/)).toBeVisible();
  expect(useSettings.getState()).toMatchObject({ theme: 'contrast', muted: true, speed: 50 });
});

test('a key that another action has is swapped, until the keys are reset', async () => {
  await userEvent.click(action('Up'));
  expect(note()).toHaveTextContent('Press a key for Up, or Esc.');
  press('KeyP');
  expect(action('Up')).toHaveTextContent('Up P');
  expect(note()).toHaveTextContent('Pause had that key, and now has W.');
  await userEvent.click(screen.getByRole('button', { name: 'Reset keys' }));
  expect(action('Up')).toHaveTextContent('Up W');
});

test.each([
  ['ArrowUp', {}, 'The arrows always steer.'],
  ['KeyK', { ctrlKey: true }, 'Ctrl, Alt and the like'],
  ['Enter', {}, 'work the menus'],
  ['CapsLock', {}, 'A lock key'],
  ['F5', {}, 'Your browser or system uses'],
  ['', {}, 'cannot tell which key'],
])('the key "%s" %j is refused with its reason', async (code, more, reason) => {
  await userEvent.click(action('Up'));
  press(code, more);
  expect(note()).toHaveTextContent(reason);
  press('Escape');
  expect(action('Up')).toHaveTextContent('Up W');
});

test('refusals and the names of keys are in Chinese too', async () => {
  await choose('繁體中文');
  await titled('設定');
  await userEvent.click(action('暫停'));
  press('ArrowUp');
  expect(note()).toHaveTextContent('方向鍵固定用來控制方向。請改按其他按鍵，或按 Esc 取消。');
  press('Space');
  expect(action('暫停')).toHaveTextContent('暫停 空白鍵');
});
