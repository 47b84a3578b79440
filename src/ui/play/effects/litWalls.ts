import { pointOf, type Region } from '../../../game/geometry';
import type { Colour } from '../../../game/level/draft';
import { Tile } from '../../../game/level/tiles';
import { cellsIn } from '../../../game/regions';
import { Stamps, type Stamp } from '../../board/stamps';
import type { Theme } from '../../board/themes';
import type { BoardView } from '../boardView';
import type { Look, WallLight } from './wallLight';

/** `boldFill` stands for it in high contrast, which has no glow and keeps its outlines white. */
const paint = (wallLine: string, wallFill: string, wallGlow: string, boldFill: string) => ({
  neon: { wallLine, wallFill, wallGlow },
  bold: { wallFill: boldFill },
});

type Paints = Record<Exclude<Look, 'plain'>, ReturnType<typeof paint>>;

const SHARED = {
  won: paint('#ffe27a', '#422c00', '#ffb300', '#b88000'),
  wonCrest: paint('#ffffff', '#c98f0c', '#fff0b0', '#fff0b0'),
  wonWake: paint('#fff0bc', '#855d06', '#ffd158', '#dbb858'),
  warning: paint('#8e8aa8', '#0e0d18', '#4b466e', '#000000'),
};
/** Faltering is short of full, so that no moment of the warning looks like full power. */
const ROSE: Paints = {
  ...SHARED,
  powered: paint('#ff74c8', '#4f0a3c', '#ff2aa5', '#c2188a'),
  poweredCrest: paint('#ffffff', '#b81f86', '#ffb3e3', '#ffb3e3'),
  poweredWake: paint('#ffb9e3', '#831461', '#ff6ec4', '#e065b6'),
  faltering: paint('#d27cbb', '#350b2e', '#b7358f', '#740e53'),
};
const AQUA: Paints = {
  ...SHARED,
  powered: paint('#7df6ff', '#07425e', '#19c4ff', '#0a84b8'),
  poweredCrest: paint('#ffffff', '#128fc0', '#bdf7ff', '#bdf7ff'),
  poweredWake: paint('#befaff', '#0c688f', '#6bddff', '#63bddb'),
  faltering: paint('#84cbdc', '#0a2d42', '#2d92c5', '#064f6e'),
};
/** These turn rose and the rest aqua, so that every maze goes far from its own colour. */
const COOL: readonly Colour[] = ['blue', 'teal', 'green'];

function litTheme(theme: Theme, look: keyof Paints): Theme {
  const isCool = COOL.some((colour) => theme.inColour(colour) === theme);
  const { neon, bold } = (isCool ? ROSE : AQUA)[look];
  return { ...theme, ...(theme.wallGlow ? neon : bold) };
}

const POWER_LOOKS = ['powered', 'poweredCrest', 'poweredWake', 'warning', 'faltering'] as const;

/** Puts the light on one view's walls. */
export class LitWalls {
  private readonly view: BoardView;
  private readonly stamps: Partial<Record<Look, Stamps>> = {};
  private version = -1;
  private region: Region | undefined;

  constructor(view: BoardView) {
    this.view = view;
  }

  show(light: WallLight): void {
    const { surface, shown } = this.view;
    const { region } = surface;
    if (light.version === this.version && region === this.region) return;
    this.version = light.version;
    this.region = region;
    const { cells, width } = shown.grid;
    for (let y = region.top; y < region.bottom; y++)
      for (let x = region.left; x < region.right; x++)
        if (cells[y * width + x] === Tile.wall)
          surface.light(y * width + x, this.stampsOf(light.lookAt(x, y)));
  }

  /** The walls in view, as a power pellet will show them. */
  *drawingAhead(): Generator<Stamp> {
    const { grid } = this.view.shown;
    for (const look of POWER_LOOKS)
      for (const cell of cellsIn(grid, this.view.surface.region))
        if (grid.cells[cell] === Tile.wall)
          yield this.stampsOf(look).opaqueTerrain(grid, ...pointOf(grid, cell));
  }

  private stampsOf(look: Look): Stamps {
    const { stamps } = this.view;
    if (look === 'plain') return stamps;
    return (this.stamps[look] ??= new Stamps(litTheme(stamps.theme, look), stamps.cell));
  }
}
