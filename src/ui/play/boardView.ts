import type { GameState } from '../../game/engine/state';
import { clamp } from '../../game/geometry';
import { isPellet, Tile } from '../../game/level/tiles';
import { contextOf, sizeCanvas, type CanvasContext } from '../board/canvas';
import { stampsFor, type Stamp, type Stamps } from '../board/stamps';
import type { Theme } from '../board/themes';
import { composeEffects } from './gadgetEffects';
import { nextCells, paintGhostSight } from './ghostSight';
import { Minimap } from './minimap';
import type { PlayState } from './playStore';
import { composeScene, glideLeft, positionOf, prepareStamps } from './scene';
import { ShownTiles } from './shownTiles';
import { TerrainLayer } from './terrainLayer';

/** In CSS pixels. Below the least, the camera follows the player at the size given for that. */
export const CELL = { least: 10, following: 22, most: 72 };

export interface Layers {
  readonly frame: HTMLElement;
  readonly board: HTMLCanvasElement;
  readonly minimap: HTMLCanvasElement;
}

/** Draws one game at one size. It only reads the state. */
export class BoardView {
  private readonly context: CanvasContext;
  private readonly stamps: Stamps;
  private readonly shown: ShownTiles;
  private readonly terrain: TerrainLayer;
  private readonly minimap: Minimap | undefined;
  private readonly width: number;
  private readonly height: number;
  /** The maze pixel at the view's top left corner. */
  private cameraX = 0;
  private cameraY = 0;
  /** x, y and size of each thing drawn in the last frame, which is all that needs restoring. */
  private readonly dirty: number[] = [];
  private alpha = 1;
  private sight: { state: GameState; moment: number; paths: number[][] } | undefined;

  constructor(
    layers: Layers,
    theme: Theme,
    state: GameState,
    roomWidth: number,
    roomHeight: number,
  ) {
    const { level } = state.board;
    const fitted = Math.floor(Math.min(roomWidth / level.width, roomHeight / level.height));
    const follows = fitted < CELL.least * devicePixelRatio;
    const cell = follows
      ? Math.round(CELL.following * devicePixelRatio)
      : Math.min(fitted, Math.round(CELL.most * devicePixelRatio));
    this.stamps = stampsFor(theme.inColour(level.colour), cell);
    this.width = Math.min(roomWidth, level.width * cell);
    this.height = Math.min(roomHeight, level.height * cell);
    sizeCanvas(layers.board, this.width, this.height);
    // Centred by whole display pixels, which CSS centring would not promise.
    layers.frame.style.left = `${((roomWidth - this.width) >> 1) / devicePixelRatio}px`;
    layers.frame.style.top = `${((roomHeight - this.height) >> 1) / devicePixelRatio}px`;
    layers.minimap.hidden = !follows;
    this.context = contextOf(layers.board, { alpha: false });
    this.shown = new ShownTiles(state);
    this.terrain = new TerrainLayer(this.stamps, this.shown.grid, this.width, this.height);
    this.minimap = follows
      ? new Minimap(layers.minimap, this.stamps.theme, level, Math.min(roomWidth, roomHeight) / 4)
      : undefined;
    this.spoilAll();
    setTimeout(prepareStamps, 50, this.stamps, level);
  }

  draw(play: PlayState, showsSight: boolean): void {
    const { context, dirty, stamps, shown } = this;
    const { run } = play;
    const [player] = run.glides;
    if (this.minimap) this.moveCamera(play);
    const { cameraX, cameraY, terrain } = this;
    terrain.cover(cameraX, cameraY, this.width, this.height);
    const arrived = stamps.theme.glyphs || glideLeft(play, run, player) < 0.5;
    for (const cell of shown.follow(run, arrived)) this.repaint(run.state, cell);
    this.minimap?.draw(
      play,
      shown,
      [cameraX, cameraY, this.width, this.height].map((pixels) => pixels / stamps.cell),
    );

    if (this.alpha !== 1) context.globalAlpha = this.alpha = 1;
    for (let at = 0; at < dirty.length; at += 3)
      terrain.copyTo(
        context,
        cameraX,
        cameraY,
        dirty[at],
        dirty[at + 1],
        dirty[at + 2],
        dirty[at + 2],
      );
    dirty.length = 0;
    if (showsSight && !run.caught && run.state.status === 'playing') this.drawSight(run.state);
    composeEffects(play, stamps, shown, 'below', this.place);
    composeScene(play, stamps, this.place);
    composeEffects(play, stamps, shown, 'above', this.place);
  }

  private readonly place = (stamp: Stamp, x: number, y: number, alpha = 1, scale = 1): void => {
    const size = Math.round(stamp.width * scale);
    const left = Math.round((x + 0.5) * this.stamps.cell - size / 2) - this.cameraX;
    const top = Math.round((y + 0.5) * this.stamps.cell - size / 2) - this.cameraY;
    if (size === 0 || left > this.width || top > this.height || left < -size || top < -size) return;
    if (alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
    this.context.drawImage(stamp, left, top, size, size);
    this.dirty.push(left, top, size);
  };

  private moveCamera(play: PlayState): void {
    const { run } = play;
    const { cell, theme } = this.stamps;
    const { level } = run.state.board;
    const { cameraX, cameraY } = this;
    const [x, y] = positionOf(play, run, run.glides[0], theme.glyphs);
    this.cameraX = clamp(
      Math.round((x + 0.5) * cell) - (this.width >> 1),
      0,
      level.width * cell - this.width,
    );
    this.cameraY = clamp(
      Math.round((y + 0.5) * cell) - (this.height >> 1),
      0,
      level.height * cell - this.height,
    );
    if (this.cameraX !== cameraX || this.cameraY !== cameraY) this.spoilAll();
  }

  private repaint({ board }: GameState, cell: number): void {
    const size = this.stamps.cell;
    const tile = board.level.cells[cell];
    // Walls hold brackets out to a lock, which go with it.
    const spread = Number(tile === Tile.lock);
    const [left, top, side] = [
      board.columnOf[cell] - spread,
      board.rowOf[cell] - spread,
      1 + 2 * spread,
    ];
    this.terrain.repaint({ left, top, right: left + side, bottom: top + side });
    this.dirty.push(left * size - this.cameraX, top * size - this.cameraY, side * size);
    if (!isPellet(tile)) this.minimap?.spoil();
  }

  private drawSight(state: GameState): void {
    // By turns, the player may step long after the ghosts, at the same game time.
    const moment = state.time + state.nextMoveAt;
    if (this.sight?.state !== state || this.sight.moment !== moment) {
      this.sight = { state, moment, paths: nextCells(state) };
    }
    this.context.save();
    this.context.translate(-this.cameraX, -this.cameraY);
    paintGhostSight(this.context, this.stamps, state, this.sight.paths);
    this.context.restore();
    this.spoilAll();
  }

  private spoilAll(): void {
    this.dirty.splice(0, Infinity, 0, 0, Math.max(this.width, this.height));
  }
}
