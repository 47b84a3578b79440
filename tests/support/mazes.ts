import fc from 'fast-check';
import { NONE } from '../../src/game/geometry';
import { portalGroups } from '../../src/game/level/census';
import { cleanName, COLOURS, draftOf } from '../../src/game/level/draft';
import { distancesFrom, graphOf } from '../../src/game/level/graph';
import { validate } from '../../src/game/level/levelMap';
import { PRESET_NAMES, PRESETS, RULE_FIELDS, RULE_NAMES } from '../../src/game/level/rules';
import { isPellet, Tile, TILES } from '../../src/game/level/tiles';
import { readLevelText } from '../../src/game/text/read';

/** A draft from lines of level text. */
export function draft(...lines) {
  const read = readLevelText(lines.join('\n'));
  if (!read.ok) throw new Error(read.problem.code);
  return read.draft;
}

export function levelOf(anyDraft) {
  const { level, problems } = validate(anyDraft);
  if (!level) throw new Error(problems[0].code);
  return level;
}

export const level = (...lines) => levelOf(draft(...lines));

function anyValue(name) {
  const field = RULE_FIELDS[name];
  if (field.kind === 'number') return fc.integer({ min: field.min, max: field.max });
  return field.kind === 'choice' ? fc.constantFrom(...field.options) : fc.boolean();
}

const anyRules = fc
  .tuple(
    fc.constantFrom(...PRESET_NAMES),
    fc.record(Object.fromEntries(RULE_NAMES.map((name) => [name, anyValue(name)])), {
      requiredKeys: [],
    }),
  )
  .map(([preset, changes]) => ({ ...PRESETS[preset], ...changes }));

const UNSEEN = Array.from(
  '\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\u180e\u034f\ufe0f\u3164\u00a0\u3000\u0085\u2028\u202e\t\n ',
);

/** Whatever might be typed or pasted as a name. */
export const anyTypedName = fc.oneof(
  fc.constant(''),
  fc.string({ maxLength: 30 }),
  fc.string({ unit: 'binary', maxLength: 30 }),
  fc.string({
    unit: fc.constantFrom(...UNSEEN, 'a', '迷', '：', '\ud83d', '\ude00'),
    maxLength: 8,
  }),
);

const anyName = anyTypedName.map(cleanName);

const anyTile = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(Tile.floor, Tile.wall, Tile.pellet) },
  { weight: 1, arbitrary: fc.constantFrom(...TILES.map(({ tile }) => tile)) },
);

/** Any draft at all, broken ones included. */
export const anyDraft = fc
  .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }))
  .chain(([width, height]) =>
    fc
      .tuple(
        fc.array(anyTile, { minLength: width * height, maxLength: width * height }),
        anyName,
        anyName,
        anyRules,
        fc.record({ colour: fc.constantFrom(...COLOURS), note: anyName, winNote: anyName }),
      )
      .map(([tiles, name, author, rules, voice]) =>
        draftOf(
          { width, height, cells: Uint8Array.from(tiles) },
          { name, author, rules, ...voice },
        ),
      ),
  );

/** A random draft mended until it can be played. */
export const anyLevel = fc
  .tuple(anyDraft, fc.nat())
  .map(([broken, place]) => {
    const cells = broken.cells.map((tile) => (tile === Tile.player ? Tile.floor : tile));
    const start = place % cells.length;
    cells[start] = Tile.player;
    const portals = portalGroups({ ...broken, cells }).flat();
    // Taken in pairs, since two that share a number are rare by chance.
    portals.forEach((cell, at) => {
      cells[cell] = (at | 1) < Math.min(18, portals.length) ? Tile.portal1 + (at >> 1) : Tile.floor;
    });
    const reach = distancesFrom(graphOf({ ...broken, cells }, 'player'), [start]);
    const mended = cells.map((tile, cell) =>
      (isPellet(tile) || tile === Tile.wayOut) && reach[cell] === NONE ? Tile.floor : tile,
    );
    return validate({ ...broken, cells: mended }).level;
  })
  .filter((mended) => mended !== undefined);

export const anyMoves = fc.string({
  unit: fc.constantFrom(...'RULD-'.split('')),
  maxLength: 300,
  size: 'max',
});
