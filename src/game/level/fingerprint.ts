import type { Draft } from './draft';
import { formatRule, PRESETS, RULE_NAMES } from './rules';

function digest(parts: readonly (string | Uint8Array)[]): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const part of parts)
    for (let at = 0; at < part.length; at++) {
      const value = typeof part === 'string' ? part.charCodeAt(at) : part[at];
      low = Math.imul(low ^ value, 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ value, 0x85ebca6b);
    }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/**
 * Names what is played, whatever it is called: best results and progress are stored under it.
 * Only rules that differ from Classic count, so that adding a field changes no fingerprint.
 */
export function fingerprint(...drafts: readonly Draft[]): string {
  return digest(
    drafts.flatMap(({ width, cells, rules }) => {
      const changed = RULE_NAMES.filter((name) => rules[name] !== PRESETS.classic[name]);
      return [`${width};${changed.map((name) => name + formatRule(rules[name])).join()};`, cells];
    }),
  );
}

/** Names all that the fingerprint of a pack leaves out. */
export function wordingOf(packName: string, drafts: readonly Draft[]): string {
  const words = drafts.map(({ name, author, colour, note, winNote, rules }) => [
    name,
    author,
    colour,
    note,
    winNote,
    rules.preset,
  ]);
  return digest([JSON.stringify([packName, words])]);
}
