import { configure, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { App } from '../../src/App';
import { finish } from '../../src/game/work';
import { en } from '../../src/messages/en/index';
import { jobRunner } from '../../src/ui/analysis/jobRunner';
import { JOBS } from '../../src/ui/analysis/jobs';
import { useMessages } from '../../src/ui/language/messages';
import { navigate } from '../../src/ui/navigation/route';
import { library } from '../../src/ui/storage/library';
import { packs } from '../../src/ui/storage/packs';
import { recordOf } from '../../src/ui/storage/records';
import { useToasts } from '../../src/ui/widgets/toasts';
import { draft } from './mazes';

/** These screens paint canvases, which only a real browser has. */
vi.mock('../../src/ui/board/Thumbnail', () => ({ Thumbnail: () => null }));
vi.mock('../../src/ui/play/PlayScreen', () => ({ PlayScreen: () => null }));
vi.mock('../../src/editor/EditorScreen', () => ({ default: () => null }));
// With no layout every click is on the same spot, and would pass for half of a double click.
vi.mock('../../src/ui/widgets/doubleClicks', () => ({ guardDoubleClicks() {} }));

// Screens and dialogs are loaded, and so compiled, on first use.
configure({ asyncUtilTimeout: 10_000 });

class AllInView {
  constructor(hear) {
    this.observe = () => hear([{ isIntersecting: true }]);
  }
  disconnect() {}
}

async function forgetEverything() {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const [id] of packs.entries()) packs.set(id, undefined);
  for (const write of library.journal.writes()) library.journal.settle(write);
  localStorage.clear();
  await library.list();
  const database = await openDB('mazemunch');
  await database.clear('mazes');
  database.close();
  useToasts.setState({ toasts: [] });
}

/** Shows My mazes, holding the mazes with these level texts. The worker's jobs run in the page. */
export async function openLibrary(texts = [], language = en) {
  await forgetEverything();
  vi.spyOn(jobRunner, 'start').mockImplementation((name, input, onUpdate, onEnd) => {
    const timer = setTimeout(() => {
      finish(JOBS[name](input, onUpdate));
      onEnd?.(true);
    });
    return () => clearTimeout(timer);
  });
  vi.stubGlobal('IntersectionObserver', AllInView);
  useMessages.setState(language);
  await library.addAll(texts.map((text) => recordOf(draft(text), { updatedAt: 1 })));
  navigate('#library');
  render(<App />);
  await (texts.length > 0
    ? screen.findByPlaceholderText(language.library.searchAmong(texts.length))
    : screen.findByText(language.library.empty));
  const user = userEvent.setup();
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  return { user, press };
}

export const named = (name, grid = 'P..') => `name: ${name}\n${grid}`;

export const findDialog = async (name) => within(await screen.findByRole('dialog', { name }));

export const storedNames = async () =>
  (await library.list()).records.map(({ name }) => name).toSorted();
