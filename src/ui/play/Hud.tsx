import { Flag, Footprints, Hourglass, Timer } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Goals } from '../../game/analysis/goals';
import type { GameState } from '../../game/engine/state';
import { tileCensus } from '../../game/level/census';
import { Tile } from '../../game/level/tiles';
import { minutesAndSeconds } from '../../messages/grammar/formats';
import { TileIcon } from '../board/TileIcon';
import { useEarlyMessages } from '../language/earlyMessages';
import { Figure } from './Gauge';
import type { PlayState, PlayStore } from './playState';
import { useExtras } from './useExtras';
import './hud.css';

/** More lives than this are one little player and a number. */
const MOST_LITTLE_PLAYERS = 4;
/** In a maze of more cells, the last pellets may be out of view. */
const CELLS_IN_VIEW = 1200;

/** As large as the style sheet ever shows them. */
const ICON_PX = 21;

const READ = {
  score: ({ score }) => String(score),
  pelletsLeft: ({ pelletsLeft }) => String(pelletsLeft),
  keysHeld: ({ keysHeld }) => String(keysHeld),
  steps: ({ steps }) => String(steps),
  stepsLeft: ({ stepsLeft }) => String(stepsLeft),
  clock: ({ run }) => minutesAndSeconds(Math.floor(Math.max(0, run.clock) / 1000)),
  secondsLeft: ({ secondsLeft }) => minutesAndSeconds(secondsLeft),
} satisfies Record<string, (play: PlayState) => string>;

/** Only what can matter in this maze. */
function whatMatters({ board, lives, pelletsLeft }: GameState) {
  const { level, rules, hasWayOut } = board;
  const counts = tileCensus(level);
  const isLive = rules.clock === 'live';
  const hasGhosts = level.ghosts.length > 0;
  return {
    isLive,
    score: isLive || counts[Tile.treat] > 0 || (hasGhosts && counts[Tile.power] > 0),
    lives: hasGhosts && (isLive || lives > 1),
    keys: counts[Tile.key] > 0,
    hasPellets: pelletsLeft > 0,
    pelletsLeft: hasWayOut || level.cells.length > CELLS_IN_VIEW,
    limit: rules.timeLimitMs > 0,
  };
}

interface ItemProps {
  readonly name: keyof typeof READ | 'lives' | 'medal' | 'gap';
  /** For screen readers alone. */
  readonly unseen?: boolean;
  readonly state?: string;
  readonly children: ReactNode;
}

export function Item({ name, unseen, state, children }: ItemProps) {
  const label = useEarlyMessages().goals.hud[name];
  return (
    <div className={unseen ? 'unseen' : undefined} data-tally={name} title={label}>
      <dt className="unseen">{label}</dt>
      <dd translate="no" data-state={state}>
        {children}
      </dd>
    </div>
  );
}

function Lives({ store }: { store: PlayStore }) {
  const lives = useStore(store, (play) => play.lives);
  const areMany = lives > MOST_LITTLE_PLAYERS;
  return (
    <Item name="lives">
      {Array.from({ length: areMany ? 1 : lives }, (_, life) => (
        <TileIcon key={life} tile={Tile.player} size={ICON_PX} />
      ))}
      <span className={areMany ? undefined : 'unseen'} data-testid="lives">
        {lives}
      </span>
    </Item>
  );
}

const noReading = () => '';

/** Keeps the other tallies from moving when the gap to a rival has loaded. */
const PlaceForGap = ({ store }: { store: PlayStore }) => (
  <Item name="gap">
    <Flag />
    <Figure store={store} read={noReading} />
  </Item>
);

interface HudProps {
  readonly store: PlayStore;
  readonly goals?: Goals;
  readonly hasRival?: boolean;
}

export const Hud = memo(function Hud({ store, goals, hasRival }: HudProps) {
  const { start } = store.getState().run;
  const shows = useMemo(() => whatMatters(start), [start]);
  const { Star, MedalDrain, GapToRival = PlaceForGap } = useExtras();
  const tally = (name: keyof typeof READ, icon: ReactNode, unseen = false) => (
    <Item name={name} unseen={unseen}>
      {icon}
      <Figure store={store} read={READ[name]} testId={name} unseen={unseen} />
    </Item>
  );
  return (
    <div className="hud">
      <dl>
        {shows.score &&
          tally('score', goals?.score && Star && <Star store={store} score={goals.score} />)}
        {shows.lives && <Lives store={store} />}
      </dl>
      <dl>
        {shows.keys && tally('keysHeld', <TileIcon tile={Tile.key} size={ICON_PX} />)}
        {shows.hasPellets &&
          tally('pelletsLeft', <TileIcon tile={Tile.pellet} size={ICON_PX} />, !shows.pelletsLeft)}
      </dl>
      <dl>
        {shows.isLive ? tally('clock', <Timer />) : tally('steps', <Footprints />)}
        {hasRival && <GapToRival store={store} />}
      </dl>
      <dl>
        {goals && MedalDrain && <MedalDrain store={store} parMs={goals.parMs} />}
        {shows.limit && tally(shows.isLive ? 'secondsLeft' : 'stepsLeft', <Hourglass />)}
      </dl>
    </div>
  );
});
