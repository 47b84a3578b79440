import type { Draft } from './draft';
import { formatRule, PRESETS, RULE_NAMES } from './rules';

/**
 * Names what is played, whatever it is called: best results and progress are stored under it.
 * Only rules that differ from Classic count, so that adding a field changes no fingerprint.
 */
export function fingerprint(...drafts: readonly Draft[]): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  const mix = (value: number) => {
    low = Math.imul(low ^ value, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ value, 0x85ebca6b);
  };
  for (const { width, cells, rules } of drafts) {
    const changed = RULE_NAMES.filter((name) => rules[name] !== PRESETS.classic[name]);
    for (const char of `${width};${changed.map((name) => name + formatRule(rules[name])).join()};`)
      mix(char.charCodeAt(0));
    for (let cell = 0; cell < cells.length; cell++) mix(cells[cell]);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
