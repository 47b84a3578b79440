import { shuffled } from '../engine/random';
import type { Region } from '../geometry';
import type { Draft } from '../level/draft';
import { validate, type LevelMap } from '../level/levelMap';
import { Tile } from '../level/tiles';
import { limited, type Work } from '../work';
import { edited, isCarpeted, isWithin, overlap, suggestionOf, type Edit } from './edit';
import { botGauge, puzzleGauge, type Sense } from './gauges';
import { LEADS, remodeller } from './remodels';
import { Shortlist } from './shortlist';
import type { Report } from './suggestion';
import { mirrorsOf } from './symmetry';
import { tweaksOf, type TweakKind } from './tweaks';

/** The search for better variants, and the longer one while there are not yet three. */
const WORK = { better: 10_000_000, any: 30_000_000 };
const STRENGTHS = [1, 2, 2, 3, 3, 4, 4, 5, 6];
/** Tweaks that keep every piece of a puzzle. */
const RESHAPING: readonly TweakKind[] = ['open', 'block', 'turn', 'clearFloor', 'move', 'dig'];
const MOST_TWEAKED_CELLS = 400;

/** Past a full gain, harder is still welcome, but easier starts to give the maze away. */
const worthOf = (gain: number, sense: Sense): number =>
  gain <= 1 ? gain : 1 + (gain - 1) * (sense > 0 ? 0.25 : -0.75);

/** Finds layouts that are clearly harder, or easier, and still proved beatable. */
export function* reshape(
  draft: Draft,
  sense: Sense,
  within: Region | undefined,
  report: Report,
): Work<void> {
  const { level, problems } = validate(draft);
  if (!level) return;
  const gauge = yield* (draft.rules.clock === 'live' ? botGauge : puzzleGauge)(level, sense);
  if (!gauge) return;
  const shortlist = new Shortlist(report);
  const tried = new Set(['']);

  /** Returns how far the edit went the wanted way, or 0. */
  function* consider(edit: Edit, kind: string, cost: number): Work<number> {
    const name = [...edit].sort(([a], [b]) => a - b).join();
    if (tried.has(name)) return 0;
    tried.add(name);
    const variant = validate(edited(draft, edit));
    yield 4 * draft.cells.length;
    if (!variant.level || variant.problems.length > problems.length) return 0;
    const finding = yield* gauge!.judge(variant.level);
    if (!finding) return 0;
    const suggestion = suggestionOf(draft, edit, finding.route, finding.measure);
    shortlist.add({ suggestion, kind, cost: cost - 4 * worthOf(finding.gain, sense) });
    return finding.gain;
  }

  /** Stronger and stronger changes of each kind, until that kind has done enough. */
  function* remodel(maze: LevelMap): Work<void> {
    const remodelled = remodeller(maze, sense, gauge!, within);
    const done = new Set<string>();
    for (const strength of STRENGTHS) {
      for (const lead of LEADS.filter((each) => !done.has(each))) {
        // Corridors are what was asked for, and a ghost more or less is the blunt way.
        const cost = strength / 4 + (LEADS.length - LEADS.indexOf(lead)) / 2;
        if ((yield* consider(remodelled(lead, strength), lead, cost)) > 0) done.add(lead);
      }
    }
  }

  /** Every small change, then a second on top of each that helped, the best first. */
  function* retouch(): Work<void> {
    const chance = { random: 1 };
    const mirrored = mirrorsOf(draft, within);
    const cells = [...draft.cells.keys()].filter((cell) => isWithin(draft, within, cell));
    const tweaks = shuffled(cells, chance)
      .slice(0, MOST_TWEAKED_CELLS)
      .flatMap(tweaksOf(draft, within))
      .filter(({ kind }) => RESHAPING.includes(kind))
      .map((tweak) => ({ ...tweak, edit: withWallsMirrored(tweak.edit) }))
      .sort((a, b) => a.cost - b.cost);

    function withWallsMirrored(edit: Edit): Edit {
      const [[cell, tile]] = edit;
      const was = draft.cells[cell];
      if (was !== Tile.wall && tile !== Tile.wall) return edit;
      return new Map([...mirrored(edit)].filter(([image]) => draft.cells[image] === was));
    }

    const gains = new Map<(typeof tweaks)[number], number>();
    for (const tweak of tweaks)
      gains.set(tweak, yield* consider(tweak.edit, tweak.kind, tweak.cost / 2));
    const firsts = tweaks
      .filter((tweak) => gains.get(tweak)! < 1)
      .sort((a, b) => gains.get(b)! - gains.get(a)!);
    for (const [at, second] of firsts.entries()) {
      for (const first of firsts.slice(0, at)) {
        if (overlap(first.edit, second.edit)) continue;
        const both = new Map([...first.edit, ...second.edit]);
        yield* consider(both, first.kind, (first.cost + second.cost) / 2 + 0.5);
      }
    }
  }

  function* search(maze: LevelMap): Work<void> {
    if (draft.rules.clock === 'live' || isCarpeted(draft)) yield* remodel(maze);
    if (!shortlist.isFull && !isCarpeted(draft)) yield* retouch();
  }

  const searching = search(level);
  yield* limited(searching, WORK.better);
  if (!shortlist.isFull) yield* limited(searching, WORK.any);
}
