import { randomBelow } from '../../src/game/engine/random';
import { Tile } from '../../src/game/level/tiles';
import { draft } from '../support/mazes';
import { setFaults, SOME_FAULTS, withFaults } from './storageFaults';
import {
  button,
  clickCell,
  downloaded,
  editMaze,
  expect,
  expectWin,
  importFiles,
  openMaze,
  radio,
  surface,
  test,
} from './support';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300) / 4;
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const WIDTH = 20;
const ROWS = ['P'.padEnd(WIDTH, '.'), ...Array(19).fill('.'.repeat(WIDTH))];
const THEMES = { Neon: 'neon', 'High contrast': 'contrast', Terminal: 'terminal' };

/** What a value may be: the last one called saved, or any tried since. */
class Told {
  possible = [];
  isPromised = false;

  note(value, saved) {
    this.possible = saved ? [value] : [...this.possible, value];
    this.isPromised ||= saved;
  }
}

test(`after ${ACTIONS} edits in two tabs with failing storage, all that was called saved is there`, async ({
  context,
}) => {
  test.setTimeout(60_000 + ACTIONS * 3000);
  const chance = { random: SEED };
  const pick = (list) => list[randomBelow(chance, list.length)];
  await withFaults(context);
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.on('dialog', (asking) => asking.accept()).goto('#library');

  /** A maze's author never changes, so it names the maze through renames and second versions. */
  const mazes = [];
  const theme = new Told();
  const packNames = [];
  const scores = [];
  const outcomes = new Set();
  let count = 0;

  const told = (saved) => (outcomes.add(saved), saved);
  const isAbsent = async (locator) => told((await locator.count()) === 0);
  const cardOf = (page, maze) =>
    page
      .locator('.maze-card')
      .filter({ has: page.getByRole('heading', { name: `${maze.author}-` }) })
      .filter({ hasNotText: 'Second version' });
  async function editorSaysSaved(page) {
    const saved = page.getByText('Saved', { exact: true });
    await saved.or(page.getByRole('alert')).waitFor();
    return told(await saved.isVisible());
  }
  function newMaze() {
    const maze = { author: `m${++count}`, name: new Told(), binned: new Told(), walls: [] };
    mazes.push(maze);
    return [maze, [`name: ${maze.author}-`, `author: ${maze.author}`, ...ROWS]];
  }
  function noteMade(maze, saved) {
    maze.name.note(`${maze.author}-`, saved);
    maze.binned.note(false, saved);
  }
  async function findCard(page) {
    const maze = pick(mazes.slice(-3));
    await page.goto('#library');
    await page.locator('.maze-card, .library .notice').first().waitFor();
    return maze && (await cardOf(page, maze).count()) === 1 ? [maze, cardOf(page, maze)] : [];
  }

  async function make(page) {
    const [maze, lines] = newMaze();
    await editMaze(page, ...lines);
    noteMade(maze, await editorSaysSaved(page));
  }
  async function bringIn(page) {
    const made = [newMaze(), newMaze()];
    await page.goto('#library');
    await importFiles(
      page,
      Object.fromEntries(made.map(([{ author }, lines]) => [author, lines.join('\n')])),
    );
    const saved = (await page.getByText(/\d could be read/).textContent()).includes(
      '2 mazes are in',
    );
    for (const [maze] of made) noteMade(maze, told(saved));
    await button(page, 'Close').click();
  }
  async function paint(page) {
    if (!(await surface(page).isVisible())) {
      const [, card] = await findCard(page);
      if (!card) return;
      await card.getByRole('button', { name: /^Edit/ }).click();
    }
    const name = await page.getByLabel('Maze name').inputValue();
    const maze = mazes.find(({ author }) => name.startsWith(`${author}-`));
    const cell = WIDTH * 4 + (++count % (WIDTH * 16));
    await clickCell(page, cell % WIDTH, Math.floor(cell / WIDTH));
    if (await editorSaysSaved(page)) maze.walls.push(cell);
    // An edit brings a maze back from the bin.
    maze.binned.note(false, false);
  }
  async function rename(page) {
    const [maze, card] = await findCard(page);
    if (!card) return;
    const name = `${maze.author}-${++count}`;
    await card.getByRole('button', { name: /^Rename/ }).click();
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
    const renamed = page
      .locator('.maze-card')
      .filter({ has: page.getByText(name, { exact: true }) });
    await renamed.waitFor();
    maze.name.note(name, await isAbsent(renamed.getByText('Not saved')));
  }
  async function bin(page) {
    await page.reload();
    const [maze, card] = await findCard(page);
    if (!card) return;
    await card.getByRole('button', { name: /^Delete/ }).click();
    const said = await page.locator('.toasts p', { hasText: /the bin|not be kept/ }).textContent();
    maze.binned.note(true, told(said.includes('the bin')));
  }
  async function pack(page) {
    if (!(await findCard(page))[1]) return;
    await button(page, 'New pack').click();
    await page.getByLabel('Pack name').fill(`p${++count}`);
    if (await isAbsent(page.getByRole('dialog').getByRole('alert'))) packNames.push(`p${count}`);
    await button(page, 'Close').click();
  }
  async function win(page) {
    const pellets = scores.length + 1;
    await openMaze(page, `name: w${++count}`, 'playerStepMs: 20', `#P${'.'.repeat(pellets)}#`);
    await page.keyboard.press('ArrowRight');
    await expectWin(page);
    if (await isAbsent(page.getByText(/full or blocked/))) scores.push(pellets * 10);
  }
  async function chooseTheme(page) {
    await page.goto('#library');
    await button(page, 'Settings').click();
    const label = pick(Object.keys(THEMES));
    if (!(await radio(page, label).isChecked())) {
      await radio(page, label).click();
      theme.note(
        THEMES[label],
        await isAbsent(page.getByRole('dialog').getByText(/full or blocked/)),
      );
    }
    await button(page, 'Close').click();
  }
  const acts = [
    make,
    bringIn,
    paint,
    paint,
    paint,
    paint,
    rename,
    rename,
    bin,
    pack,
    win,
    chooseTheme,
    (page) => page.reload(),
  ];

  for (let action = 0; action < ACTIONS; action++) {
    const page = pick(tabs);
    // A tab behind another gets about one frame a second, too few to finish a game.
    await page.bringToFront();
    if (randomBelow(chance, 3) === 0) await setFaults(page, pick(SOME_FAULTS));
    await pick(acts)(page);
  }

  for (const tab of tabs) await tab.close();
  const later = await context.newPage();
  await later.goto('#library');
  const stored = JSON.parse((await downloaded(later, 'Export all')).bytes);
  expect(outcomes).toEqual(new Set([true, false]));
  for (const { author, name, binned, walls } of mazes) {
    const versions = stored.mazes.filter(({ text }) => draft(text).author === author);
    const hasWall = (cell) => versions.some(({ text }) => draft(text).cells[cell] === Tile.wall);
    const holds = ({ isPromised, possible }, valueOf) =>
      !isPromised || versions.some((version) => possible.includes(valueOf(version)));
    expect({
      author,
      lostWalls: walls.filter((cell) => !hasWall(cell)),
      named: holds(name, (version) => version.name),
      binned: holds(binned, (version) => version.deletedAt !== undefined),
    }).toEqual({ author, lostWalls: [], named: true, binned: true });
  }
  expect(Object.values(stored.packs).map(({ name }) => name)).toEqual(
    expect.arrayContaining(packNames),
  );
  expect(Object.values(stored.bests).map(({ score }) => score)).toEqual(
    expect.arrayContaining(scores),
  );
  expect([...theme.possible, ...(theme.isPromised ? [] : ['neon'])]).toContain(
    await later.locator('html').getAttribute('data-theme'),
  );
});
