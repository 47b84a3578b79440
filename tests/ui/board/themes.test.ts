import { expect, test } from 'vitest';
import { COLOURS } from '../../../src/game/level/draft';
import { THEMES } from '../../../src/ui/board/themes';

/** As WCAG defines it. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
        const value = parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light / dark;
}

test.each(Object.entries(THEMES))('%s has eight wall colours that stand out', (name, theme) => {
  const family = COLOURS.map((colour) => theme.inColour(colour));
  expect(family[0]).toBe(theme);
  expect(new Set(family.map(({ wallLine, wallFill }) => wallLine + wallFill)).size).toBe(8);
  for (const { wallLine, wallFill, background } of family) {
    expect(contrast(wallLine, background)).toBeGreaterThan(name === 'contrast' ? 20 : 4.5);
    expect(contrast(wallLine, wallFill)).toBeGreaterThan(name === 'contrast' ? 7 : 4.5);
  }
});

test.each(Object.entries(THEMES))(
  '%s shows gadgets on the floor, and the player on ice',
  (_, theme) => {
    const { portals, arrow, brass, gate, slab, treat, wayOut, ice } = theme;
    for (const colour of [...portals, arrow, brass, gate, slab, treat, wayOut, ice])
      expect(contrast(colour, theme.background)).toBeGreaterThan(3);
    expect(contrast(theme.player, ice)).toBeGreaterThan(3);
  },
);
