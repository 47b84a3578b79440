import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../../../src/game/engine/start';
import { LEFT, RIGHT } from '../../../../src/game/geometry';
import { WallLight } from '../../../../src/ui/play/effects/wallLight';
import { createPlayStore } from '../../../../src/ui/play/playStore';
import { level } from '../../../support/mazes';

const FRAME_MS = 1000 / 60;

function board(lines, { still = false, script } = {}) {
  const store = createPlayStore({ start: startGame(level(...lines)), script });
  const light = new WallLight();
  let now = 0;
  const wait = (ms, eachFrame) => {
    for (const end = now + ms; now < end;) {
      store.getState().tick(FRAME_MS);
      light.follow(store.getState(), (now += FRAME_MS), still, store.getState().isAnimating());
      eachFrame?.(now);
    }
  };
  const at = (x) => light.lookAt(x, 0);
  return { play: store.getState(), wait, at };
}

const CORRIDOR = ['frightMs: 6000', `#P*${' '.repeat(20)}#`, `#.${'#'.repeat(22)}`];

test('a power pellet sends a wave outwards, and the walls warn before they go back', () => {
  const { play, wait, at } = board(CORRIDOR);
  play.press(RIGHT);
  wait(150);
  expect(at(3)).toMatch(/powered(Crest|Wake)/);
  const looks = [at(20)];
  wait(6500, () => at(20) === looks.at(-1) || looks.push(at(20)));
  expect(looks.join(' ')).toMatch(
    /^plain poweredCrest poweredWake powered (warning faltering ){3}(warning )?plain$/,
  );
});

test('with reduced motion the tints come and go, and nothing shines', () => {
  const { play, wait, at } = board(CORRIDOR, { still: true });
  const seen = new Set();
  play.press(RIGHT);
  wait(7000, () => seen.add(`${at(3)} ${at(20)}`));
  expect([...seen]).toEqual(['powered powered', 'warning warning', 'plain plain']);
});

test('a seek in either direction shows the tint of that moment', () => {
  const { play, wait, at } = board(CORRIDOR, { script: '---R'.padEnd(80, '-') });
  play.pause();
  for (const [time, tint] of [
    [5000, 'warning'],
    [1000, 'powered'],
    [9000, 'plain'],
    [2000, 'powered'],
    [100, 'plain'],
  ]) {
    play.seek(time);
    wait(1);
    expect(at(20)).toBe(tint);
  }
});

const BRIGHTNESS = {
  warning: 0,
  plain: 1,
  faltering: 4,
  powered: 6,
  won: 6,
  poweredWake: 9,
  wonWake: 9,
  poweredCrest: 12,
  wonCrest: 12,
};

test('no wall flashes three times in a second, whatever the rules, speed and rewinding', () => {
  let most = 0;
  const moves = fc.array(
    fc.tuple(fc.constantFrom(RIGHT, RIGHT, LEFT, 'rewind'), fc.integer({ min: 30, max: 1500 })),
    { minLength: 6, maxLength: 12 },
  );
  const rules = fc.tuple(
    fc.integer({ min: 20, max: 200 }),
    fc.integer({ min: 1, max: 4000 }),
    fc.nat(8),
    fc.constantFrom(0.5, 1, 1.5, 4),
  );
  fc.assert(
    fc.property(rules, moves, fc.boolean(), ([stepMs, frightMs, gap, speed], presses, still) => {
      const row = `#P${'*'.padEnd(gap + 1).repeat(20)}.#`;
      const { play, wait, at } = board([`playerStepMs: ${stepMs}`, `frightMs: ${frightMs}`, row], {
        still,
      });
      // A flash is a pair of opposite changes in brightness, so three are six turns.
      const walls = [1, 10, 30, 70].map((x) => ({ x, was: 1, way: 0, turns: [] }));
      const look = (now) => {
        for (const wall of walls) {
          const brightness = BRIGHTNESS[at(wall.x)];
          const way = Math.sign(brightness - wall.was);
          if (way && way !== wall.way) wall.turns.push(now);
          Object.assign(wall, { was: brightness, way: way || wall.way });
          most = Math.max(most, wall.turns.filter((time) => now - time < 1000).length);
        }
      };
      play.setSpeed(speed);
      play.press(RIGHT);
      for (const [press, ms] of presses) {
        play.setRewinding(press === 'rewind');
        if (press !== 'rewind') play.press(press);
        wait(ms, look);
      }
      expect(most).toBeLessThan(6);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(most).toBeGreaterThan(2);
});
