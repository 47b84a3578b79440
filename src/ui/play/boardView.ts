import type { GameState } from '../../game/engine/state';
import { clamp, type Size } from '../../game/geometry';
import type { LevelMap } from '../../game/level/levelMap';
import { isPellet, Tile } from '../../game/level/tiles';
import { stampsFor, type Stamps } from '../board/stamps';
import type { Theme } from '../board/themes';
import { layOutBoard, type Box } from './boardLayout';
import type { BoardSurface } from './boardSurface';
import type { Effects } from './effects/effects';
import type { PlayState } from './playState';
import { composeScene, glideLeft, positionOf } from './scene';
import { ScrollingSurface } from './scrollingSurface';
import { ShownTiles } from './shownTiles';
import { WholeSurface } from './wholeSurface';

export interface Layers {
  readonly board: HTMLCanvasElement;
  readonly minimap: HTMLCanvasElement;
}

function position({ style }: HTMLElement, box: Box): void {
  for (const side of ['left', 'top', 'width', 'height'] as const)
    style[side] = `${box[side] / devicePixelRatio}px`;
}

/** Draws one game at one size. It only reads the state. */
export class BoardView {
  readonly level: LevelMap;
  readonly stamps: Stamps;
  readonly shown: ShownTiles;
  readonly surface: BoardSurface;
  /** The part of the maze in view, in cells. It changes in place. */
  readonly camera = { left: 0, top: 0, width: 0, height: 0 };
  /** Where the minimap goes. There is one only when the camera follows the player. */
  readonly map: { canvas: HTMLCanvasElement; size: Size } | undefined;
  /** Counts the changes to tiles other than pellets. */
  gadgetChanges = 0;
  private readonly size: Size;

  constructor(layers: Layers, theme: Theme, state: GameState, room: Size) {
    const { level } = state.board;
    const { cell, view, map } = layOutBoard(level, room, devicePixelRatio);
    this.stamps = stampsFor(theme.inColour(level.colour), cell);
    this.level = level;
    this.size = view;
    this.camera.width = view.width / cell;
    this.camera.height = view.height / cell;
    this.shown = new ShownTiles(state);
    const Surface = map ? ScrollingSurface : WholeSurface;
    this.surface = new Surface(layers.board, this.stamps, this.shown.grid, view);
    this.map = map && { canvas: layers.minimap, size: map };
    position(layers.board, view);
    if (map) position(layers.minimap, map);
    layers.minimap.hidden = !map;
  }

  draw(play: PlayState, effects: Effects | undefined): void {
    const { stamps, shown, surface } = this;
    const { run } = play;
    if (surface instanceof ScrollingSurface) this.moveCamera(play, surface);
    const arrived = stamps.theme.glyphs || glideLeft(play, run, run.glides[0]) < 0.5;
    for (const cell of shown.follow(run, arrived)) this.refresh(run.state, cell);
    effects?.lightWalls(this);
    surface.restore();
    effects?.composeBelow(play, this);
    composeScene(play, stamps, surface.place);
    effects?.composeAbove(play, this);
  }

  private moveCamera(play: PlayState, surface: ScrollingSurface): void {
    const { run } = play;
    const { cell, theme } = this.stamps;
    const { width, height } = this.size;
    const { level, camera } = this;
    const { x, y } = positionOf(play, run, run.glides[0], theme.glyphs);
    const left = clamp(Math.round((x + 0.5) * cell) - (width >> 1), 0, level.width * cell - width);
    const top = clamp(
      Math.round((y + 0.5) * cell) - (height >> 1),
      0,
      level.height * cell - height,
    );
    camera.left = left / cell;
    camera.top = top / cell;
    surface.lookAt(left, top);
  }

  private refresh({ board }: GameState, cell: number): void {
    const tile = board.level.cells[cell];
    // Walls hold brackets out to a lock, which go with it.
    this.surface.refresh(board.columnOf[cell], board.rowOf[cell], Number(tile === Tile.lock));
    if (!isPellet(tile)) this.gadgetChanges++;
  }
}
