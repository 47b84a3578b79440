/** Checks on what callers pass in, since plain JavaScript has no compiler to make them. */
import type { LevelMap } from '../game/level/levelMap';
import { api } from '../messages/en/api';

export const MOST_SEED = 0xffff_ffff;
const MOST_SHOWN = 30;

/** A value, short enough for a message. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, MOST_SHOWN));
  if (typeof value === 'function') return api.aFunction;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export function checkMaze(maze: LevelMap): void {
  if (!maze?.ghosts || !ArrayBuffer.isView(maze.cells))
    throw new TypeError(api.notAMaze(shown(maze)));
}

export function checkWhole(name: string, value: number | undefined, least: number, most: number) {
  if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
    throw new RangeError(api.notWhole(name, least, most, shown(value)));
}

export function checkText(text: string): void {
  if (typeof text !== 'string') throw new TypeError(api.notText(shown(text)));
}

export function checkChoice<T>(name: string, value: T | undefined, choices: readonly T[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new RangeError(api.notAmong(name, choices.map(String), shown(value)));
}

/** A misspelt option, or a bare value in place of the options, would otherwise be ignored. */
export function checkOptions(options: object, names: readonly string[]): void {
  if (typeof options !== 'object' || !options)
    throw new TypeError(api.notOptions(names, shown(options)));
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined) throw new TypeError(api.noOption(shown(stray), names));
}

export function checkFunction(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function')
    throw new TypeError(api.notAFunction(name, shown(value)));
}
