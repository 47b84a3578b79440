import { expect, test, vi } from 'vitest';
import { isGhost, Tile, TILES } from '../../../src/game/level/tiles';
import { THEMES } from '../../../src/ui/board/themes';
import { TILE_ART } from '../../../src/ui/board/tileArt';

vi.stubGlobal('Path2D', String);

const SEEN = TILES.filter(({ tile }) => tile !== Tile.floor);
const isActor = (tile) => tile === Tile.player || isGhost(tile);

/** The names of the canvas methods that a picture calls. */
function callsOf(picture, theme) {
  const calls = [];
  const context = new Proxy({}, { get: (_, name) => () => calls.push(name) });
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
