import type { ThemeName } from '../storage/themeNames';

export interface Theme {
  /** Draws in characters and moves cell by cell. */
  readonly glyphs: boolean;
  readonly background: string;
  readonly wallLine: string;
  readonly wallFill: string;
  readonly wallGlow?: string;
  readonly pellet: string;
  readonly door: string;
  readonly player: string;
  /** By look: red, pink, sky blue, orange, green. */
  readonly ghosts: readonly string[];
  readonly frightened: string;
}

const neon: Theme = {
  glyphs: false,
  background: '#07080f',
  wallLine: '#6488ff',
  wallFill: '#0f1540',
  wallGlow: '#3d63ff',
  pellet: '#ffe3bd',
  door: '#ff9edb',
  player: '#ffc83d',
  ghosts: ['#ff5257', '#ff9edb', '#55d4ff', '#ff9d45', '#63e68b', '#9db4d8', '#2fe0c8'],
  frightened: '#9257ff',
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  neon,
  contrast: {
    ...neon,
    background: '#000000',
    wallLine: '#ffffff',
    wallFill: '#4a4a4a',
    wallGlow: undefined,
    pellet: '#ffff66',
    frightened: '#a875ff',
  },
  terminal: {
    ...neon,
    glyphs: true,
    background: '#000000',
    wallLine: '#4d7dff',
    pellet: '#e6e6e6',
    frightened: '#b085ff',
  },
};
