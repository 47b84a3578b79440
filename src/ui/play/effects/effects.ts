import { prefersStillness, useSettings } from '../../storage/settings';
import type { BoardView } from '../boardView';
import type { PlayState } from '../playState';
import { Brush } from './brush';
import { Celebration } from './celebration';
import { composeBursts, composeLabels, composeNearMiss } from './chaseEffects';
import { composeEffects } from './gadgetEffects';
import { GhostSight } from './ghostSight';
import { LastPellets } from './lastPellets';
import { LitWalls } from './litWalls';
import { Minimap } from './minimap';
import { composePointers } from './pointers';
import { prepareStamps } from './prepareStamps';
import { WallLight } from './wallLight';

/** A frame later than this was a stall, which effects sit out. */
const LONGEST_FRAME_MS = 100;

/** All that a board shows besides the maze and its actors. A game can start before this has loaded. */
export class Effects {
  private readonly light = new WallLight();
  private readonly celebration = new Celebration();
  private readonly lastPellets = new LastPellets();
  private readonly sight = new GhostSight();
  /** Real time in motion, so that no game speed can make anything flash faster. */
  private now = 0;
  private drawing:
    { view: BoardView; walls: LitWalls; brush: Brush; minimap?: Minimap } | undefined;
  private stopPreparing: (() => void) | undefined;

  /** Whether frames are needed although the game has stopped. */
  get isBusy(): boolean {
    return this.celebration.isUnderWay;
  }

  advance(play: PlayState, elapsedMs: number): void {
    const still = prefersStillness();
    this.now += Math.min(elapsedMs, LONGEST_FRAME_MS);
    this.celebration.follow(play, this.now, still);
    this.light.follow(play, this.now, still, play.isAnimating() || this.isBusy);
    this.lastPellets.follow(play.run.state);
  }

  lightWalls(view: BoardView): void {
    this.on(view).walls.show(this.light);
  }

  /** Below the actors, so that none is ever hidden. */
  composeBelow(play: PlayState, view: BoardView): void {
    const { brush, minimap } = this.on(view);
    const { run } = play;
    minimap?.draw(play, view);
    if (useSettings.getState().sight && !run.isStopped) this.sight.draw(run.state, view);
    brush.still = prefersStillness();
    this.lastPellets.compose(play, brush, this.now);
    composeEffects(play, view.stamps, view.shown, 'below', brush.place);
    composeBursts(play, brush);
    composeNearMiss(play, brush);
    composeLabels(play, brush);
    this.celebration.compose(play, brush, view.camera);
    if (view.map) composePointers(play, brush, view, this.lastPellets.cells);
  }

  composeAbove(play: PlayState, { stamps, shown, surface }: BoardView): void {
    composeEffects(play, stamps, shown, 'above', surface.place);
  }

  private on(view: BoardView) {
    if (this.drawing?.view === view) return this.drawing;
    const walls = new LitWalls(view);
    this.stopPreparing?.();
    this.stopPreparing = prepareStamps(view, walls);
    this.drawing = {
      view,
      walls,
      brush: new Brush(view.stamps, view.surface.place),
      minimap:
        view.map && new Minimap(view.map.canvas, view.stamps.theme, view.shown.grid, view.map.size),
    };
    return this.drawing;
  }
}
