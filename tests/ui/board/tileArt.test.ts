import { expect, test, vi } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/game/geometry';
import { isGhost, Tile, TILES } from '../../../src/game/level/tiles';
import { hangsUpright, hinges } from '../../../src/ui/board/neighbours';
import { THEMES } from '../../../src/ui/board/themes';
import { PlayTile, TILE_ART } from '../../../src/ui/board/tileArt';
import { draft } from '../../support/mazes';

vi.stubGlobal('Path2D', String);

const SEEN = TILES.filter(({ tile }) => tile !== Tile.floor);
const isActor = (tile) => tile === Tile.player || isGhost(tile);

/** The canvas methods that a picture calls, with their shapes and none of their colours. */
function callsOf(picture, theme) {
  const calls = [];
  const context = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...shape) =>
          calls.push(name, ...shape),
    },
  );
  picture.draw(context, 20, theme, 0);
  return calls.join(' ');
}

test.each(SEEN)('$name shows as a square and as a character in every theme', ({ tile, glyph }) => {
  const { colour, flatOpacity } = TILE_ART[tile];
  expect(flatOpacity).toBeGreaterThan(40);
  expect(glyph).toMatch(/\S/);
  for (const theme of Object.values(THEMES)) {
    expect(colour(theme)).toMatch(/^#[\da-f]{6}$/);
    expect(colour(theme)).not.toBe(theme.background);
  }
});

test.each(SEEN.filter(({ tile }) => !isActor(tile)))('$name has a picture', ({ tile }) => {
  for (const theme of Object.values(THEMES))
    expect(callsOf(TILE_ART[tile].terrain, theme)).toMatch(/fill|stroke|drawImage/);
});

test('no two things on the floor differ by colour alone, as pictures or as characters', () => {
  const tiles = [...SEEN.map(({ tile }) => tile), ...Object.values(PlayTile)].filter(
    (tile) => tile >= TILES.length || !isActor(tile),
  );
  const pictures = tiles.map((tile) => callsOf(TILE_ART[tile].terrain, THEMES.neon));
  const characters = tiles.map(
    (tile) => `${TILE_ART[tile].glyph ?? TILES[tile].glyph} ${!!TILE_ART[tile].inverse}`,
  );
  expect([new Set(pictures).size, new Set(characters).size]).toEqual([tiles.length, tiles.length]);
});

test('gates and locks hang between the walls beside them', () => {
  const corridor = draft('rules: classic', '#####', '_=+@_', '#####');
  expect([1, 2, 3].map((x) => hangsUpright(corridor, x, 1))).toEqual([1, 1, 1]);
  expect([0, 2].map((y) => hinges(corridor, 2, y))).toEqual([1 << DOWN, 1 << UP]);
  const room = draft('rules: classic', '#___#', '#=+@#', '#___#');
  expect([1, 2, 3].map((x) => hangsUpright(room, x, 1))).toEqual([0, 0, 0]);
  expect([0, 4].map((x) => hinges(room, x, 1))).toEqual([1 << RIGHT, 1 << LEFT]);
  expect(hinges(room, 0, 0)).toBe(0);
});
