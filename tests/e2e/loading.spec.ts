import { codeFragment, textFragment } from '../../src/game/link/link';
import { draft } from '../support/mazes';
import { button, expect, expectWin, goalList, inPhase, openEarly, PHONE, test } from './support';

const linkTo = (...lines) => codeFragment({ kind: 'maze', draft: draft(lines.join('\n')) });
const packOf = (name, ...mazes) =>
  codeFragment({ kind: 'pack', name, drafts: mazes.map((maze) => draft(maze)) });
const neverComes = (route) => route.abort();

for (const link of [linkTo('#P..#'), textFragment(draft('#P..#'))])
  test(`${link} is won with its first scripts, and its result and medal follow with the rest`, async ({
    page,
  }) => {
    const release = await openEarly(page, link);
    await page.keyboard.press('ArrowRight');
    await inPhase(page, 'won');
    release();
    await expectWin(page);
    await page.unrouteAll();
    await page.reload();
    await expect(goalList(page)).toContainText('Best 0.2 s');
    await expect(goalList(page).getByRole('img', { name: 'Earned' })).toHaveCount(3);
  });

test('a dead end that was walked into early is told of', async ({ page }) => {
  const release = await openEarly(page, linkTo('rules: puzzle', '#.P>.#'));
  await page.keyboard.press('ArrowRight');
  await inPhase(page, 'waiting');
  release();
  await expect(page.getByText('No way to win from here')).toBeVisible();
});

test('a puzzle that is lost early says so', async ({ page }) => {
  await openEarly(page, linkTo('rules: puzzle', '#PG.#'));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('alert')).toHaveText(
    'Game overA ghost caught you. Undo, or restart.',
  );
});

test('an early double click on Pause only pauses', async ({ page }) => {
  const release = await openEarly(page, linkTo('playerStepMs: 400', '#P..........#'));
  await page.keyboard.press('ArrowRight');
  await button(page, 'Pause').dblclick();
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeHidden();
  release();
  await button(page, 'Full screen').waitFor();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('a pack', () => {
  const HALLS = packOf('Halls', '#P..#', 'playerStepMs: 400\n#P...#');

  async function winFirst(page) {
    await page.keyboard.press('ArrowRight');
    await button(page, 'Next maze').click();
    await expect(page.getByText('2 of 2')).toBeVisible();
  }

  test('is played with its first scripts, and its game and runs outlast the coming of the rest', async ({
    page,
  }) => {
    const release = await openEarly(page, HALLS);
    await winFirst(page);
    await page.keyboard.press('ArrowRight');
    await expect(page.getByTestId('score')).not.toHaveText('20');
    await page.keyboard.press('Space');
    await inPhase(page, 'paused');
    release();
    await button(page, 'Full screen').waitFor();
    await button(page, 'Resume').click();
    await expect(page.getByText('Total with earlier mazes: 50')).toBeVisible();
    await button(page, 'See results').click();
    await expect(page.getByRole('heading', { name: 'Pack complete!' })).toBeVisible();
  });

  test('resumes where it was left, with its first scripts', async ({ page }) => {
    await openEarly(page, HALLS);
    await winFirst(page);
    await page.goto('about:blank');
    await page.unrouteAll();
    await openEarly(page, HALLS);
    await expect(page.getByText('2 of 2')).toBeVisible();
    await expect(page.getByTestId('score')).toHaveText('20');
    await expect(button(page, 'Maze 1, cleared')).toBeVisible();
  });

  test('has its results sent without a reload, once a lost connection is back', async ({
    page,
  }) => {
    (await openEarly(page, HALLS, neverComes))();
    await expect(button(page, 'Reload')).toBeVisible();
    await winFirst(page);
    await page.unrouteAll();
    await button(page, 'See results').click();
    await button(page, 'Send my results').click();
    await expect(page.getByRole('dialog').getByRole('heading', { name: 'Halls' })).toBeVisible();
    await expect(page.getByText('could not be loaded')).toHaveCount(0);
  });

  test('blames the connection, not storage, if saving it cannot be loaded', async ({ page }) => {
    await page.route('**/savePack-*.js', neverComes);
    await page.goto(HALLS);
    await button(page, 'Save pack').click();
    await expect(page.getByRole('status')).toContainText('Check your connection');
  });

  test('says why a maze cannot be played once the words have come', async ({ page }) => {
    const release = await openEarly(page, packOf('Halls', '#P..#', '#...#'));
    await button(page, 'Maze 2').click();
    release();
    await expect(page.getByRole('heading', { name: 'Maze 2 cannot be played' })).toBeVisible();
    await button(page, 'Maze 1').click();
    await inPhase(page, 'ready');
  });
});

const SHOWN_BY = {
  Settings: (page) => page.getByLabel('Game speed'),
  Share: (page) => page.getByRole('textbox', { name: 'Link' }),
  Edit: (page) => page.getByRole('application', { name: 'Maze editor' }),
  'Show me': (page) => page.getByText('A practice run does not count.'),
};

for (const [name, shown] of Object.entries(SHOWN_BY)) {
  test(`${name}, pressed before the words have come, acts once they have`, async ({ page }) => {
    const release = await openEarly(page, linkTo('#P..#'), async (route) => {
      if (route.request().url().includes('/language.')) await page.waitForTimeout(500);
      await route.continue();
    });
    await button(page, name).click();
    release();
    await expect(shown(page)).toBeVisible();
  });
}

test('if the rest does not load, the game says so and goes on', async ({ page }) => {
  const link = linkTo('playerStepMs: 400', '#P..........#');
  (await openEarly(page, link, (route) => route.abort()))();
  await expect(page.getByRole('status')).toContainText('could not be loaded');
  await page.keyboard.press('ArrowRight');
  await inPhase(page, 'playing');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(goalList(page)).toBeVisible();
});

for (const [ending, maze] of [
  ['You win', '#P..#'],
  ['Game over', '#P.G.#'],
])
  test(`without the rest, a game still ends in ${ending} and Retry`, async ({ page }) => {
    (await openEarly(page, linkTo(maze), neverComes))();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('heading', { name: ending })).toBeVisible();
    await expect(button(page, 'Retry')).toBeFocused();
    await button(page, 'Retry').click();
    await expect(button(page, 'Pause')).toBeVisible();
  });

test('without the rest, Show me says why it cannot', async ({ page }) => {
  const release = await openEarly(page, linkTo('#P..#'), neverComes);
  await button(page, 'Show me').click();
  await expect(button(page, 'Thinking…')).toBeVisible();
  release();
  await expect(button(page, 'Show me')).toBeVisible();
  await expect(page.getByText('could not be loaded')).toHaveCount(1);
});

test('a dialog that is slow to come says so, and gives way to play', async ({ page }) => {
  const release = await openEarly(page, linkTo('#P..#'));
  await button(page, 'Share').click();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await inPhase(page, 'won');
  release();
  await expect(button(page, 'Send one back')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a scoreboard that does not load is done without', async ({ page }) => {
  const refused = page.waitForEvent('requestfailed');
  await page.route('**/Scoreboard-*.js', neverComes);
  await page.goto(codeFragment({ kind: 'run', draft: draft('#P..#'), moves: 'RR', name: 'Mei' }));
  await refused;
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
});

test('with the connection gone, a result shows, and no screen reloads into an error page', async ({
  page,
}) => {
  await page.goto(linkTo('#P..#'));
  await expect(goalList(page).getByRole('listitem')).not.toHaveCount(0);
  await page.route('**', neverComes);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Gold medal!')).toBeVisible();
  const probe = page.waitForEvent(
    'requestfailed',
    (request) => !request.url().includes('/assets/'),
  );
  await page.getByRole('link', { name: 'Play more' }).click();
  expect((await probe).isNavigationRequest()).toBe(false);
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await page.unrouteAll();
  // A click would go on waiting for the button, which the reload takes away.
  await button(page, 'Reload').dispatchEvent('click');
  await expect(page.getByText('Neon Arcade').first()).toBeVisible();
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}, in Chinese`, () => {
    test.use({ ...options, locale: 'zh-TW' });

    const maze = draft(
      'name: 一個名字很長很長很長很長很長很長的迷宮',
      'rules: classic',
      '#PK@.  G#',
    );

    for (const shared of [
      { kind: 'run', draft: maze, moves: 'R', name: '小美' },
      { kind: 'pack', name: '關卡包', drafts: [maze, maze] },
    ])
      test(`nothing moves in a ${shared.kind} when the rest comes`, async ({ page }) => {
        // A player with packs of their own waits to learn whether this is one of them.
        await page.addInitScript(() =>
          localStorage.setItem('mazemunch:pack:own', '{"name":"","mazeIds":[]}'),
        );
        const link = codeFragment(shared);
        // The prover's medals take room of their own, whenever they are found.
        const release = await openEarly(page, link, (route) =>
          route.request().url().includes('/worker-') ? undefined : route.continue(),
        );
        const places = () =>
          page
            .locator('.play :is(button, a, h1, p, canvas)')
            .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
        await page.evaluate(() => document.fonts.ready);
        const before = await places();
        release();
        await button(page, '全螢幕').waitFor();
        if (shared.kind === 'pack') await button(page, '儲存關卡包').waitFor();
        expect(await places()).toEqual(before);
      });
  });
}
