import type { GameState } from '../../game/engine/state';
import { clamp, type Size } from '../../game/geometry';
import type { LevelMap } from '../../game/level/levelMap';
import { isPellet, Tile } from '../../game/level/tiles';
import { stampsFor, type Stamps } from '../board/stamps';
import type { Theme } from '../board/themes';
import { layOutBoard, type Box } from './boardLayout';
import { BoardSurface } from './boardSurface';
import type { Effects } from './effects/effects';
import type { PlayState } from './playState';
import { composeScene, glideLeft, positionOf } from './scene';
import { ShownTiles } from './shownTiles';

export interface Layers {
  readonly frame: HTMLElement;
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
  readonly camera = { left: -1, top: -1, width: 0, height: 0 };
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
    this.surface = new BoardSurface(layers.board, this.stamps, this.shown.grid, view);
    this.map = map && { canvas: layers.minimap, size: map };
    position(layers.frame, view);
    if (map) position(layers.minimap, map);
    layers.minimap.hidden = !map;
    this.lookAt(0, 0);
  }

  draw(play: PlayState, effects: Effects | undefined): void {
    const { stamps, shown, surface } = this;
    const { run } = play;
    if (this.map) this.moveCamera(play);
    const arrived = stamps.theme.glyphs || glideLeft(play, run, run.glides[0]) < 0.5;
    for (const cell of shown.follow(run, arrived)) this.refresh(run.state, cell);
    effects?.lightWalls(this);
    surface.restore();
    effects?.composeBelow(play, this);
    composeScene(play, stamps, surface.place);
    effects?.composeAbove(play, this);
  }

  private moveCamera(play: PlayState): void {
    const { run } = play;
    const { cell, theme } = this.stamps;
    const { width, height } = this.size;
    const { level } = this;
    const { x, y } = positionOf(play, run, run.glides[0], theme.glyphs);
    this.lookAt(
      clamp(Math.round((x + 0.5) * cell) - (width >> 1), 0, level.width * cell - width),
      clamp(Math.round((y + 0.5) * cell) - (height >> 1), 0, level.height * cell - height),
    );
  }

  private lookAt(x: number, y: number): void {
    const { camera } = this;
    const { cell } = this.stamps;
    if (x / cell === camera.left && y / cell === camera.top) return;
    camera.left = x / cell;
    camera.top = y / cell;
    this.surface.lookAt(x, y);
  }

  private refresh({ board }: GameState, cell: number): void {
    const tile = board.level.cells[cell];
    // Walls hold brackets out to a lock, which go with it.
    this.surface.refresh(board.columnOf[cell], board.rowOf[cell], Number(tile === Tile.lock));
    if (!isPellet(tile)) this.gadgetChanges++;
  }
}
