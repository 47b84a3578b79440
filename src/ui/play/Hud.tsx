import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { GameState } from '../../game/engine/state';
import { tileCensus } from '../../game/level/census';
import { Tile } from '../../game/level/tiles';
import { stepsBy } from '../../game/run/steps';
import { TileIcon } from '../board/TileIcon';
import { useMessages } from '../language/messages';
import type { PlayStore } from './playStore';
import type { TallyName } from './tallies';

/** Only what can matter in this maze. */
function talliesFor({ board, lives, pelletsLeft }: GameState): TallyName[] {
  const { clock, timeLimitMs } = board.rules;
  const counts = tileCensus(board.level);
  const isLive = clock === 'live';
  const shown: Record<TallyName, boolean> = {
    steps: !isLive,
    score: isLive || counts[Tile.treat] + counts[Tile.power] > 0,
    pelletsLeft: pelletsLeft > 0,
    lives: isLive || (lives > 1 && board.level.ghosts.length > 0),
    keysHeld: counts[Tile.key] > 0,
    secondsLeft: isLive && timeLimitMs > 0,
    stepsLeft: !isLive && timeLimitMs > 0,
  };
  return (Object.keys(shown) as TallyName[]).filter((name) => shown[name]);
}

interface TallyProps {
  readonly store: PlayStore;
  readonly name: TallyName;
  readonly children?: ReactNode;
}

/** Written straight into a box of fixed size: the score changes too often to render each time. */
function Tally({ store, name, children }: TallyProps) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const text = new Text(String(store.getState()[name]));
    box.current?.replaceChildren(text);
    return store.subscribe(
      (now, before) => now[name] !== before[name] && (text.nodeValue = String(now[name])),
    );
  }, [store, name]);
  return (
    <dd translate="no">
      <span ref={box} data-testid={name} />
      {children}
    </dd>
  );
}

export function Hud({ store, parMs }: { store: PlayStore; parMs?: number }) {
  const { hud } = useMessages().play;
  const { start } = store.getState().run;
  const names = useMemo(() => talliesFor(start), [start]);
  const par = parMs === undefined ? undefined : stepsBy(start.board.rules, parMs);
  return (
    <dl className="hud" data-crowded={names.length > (names.includes('steps') ? 2 : 3)}>
      {names.map((name) => {
        const hasPar = name === 'steps' && par !== undefined;
        return (
          <div key={name} data-tally={name}>
            <dt>{hasPar ? hud.stepsAndPar : hud[name]}</dt>
            <Tally store={store} name={name}>
              {hasPar && <small data-testid="par">/{par}</small>}
              {name === 'keysHeld' && <TileIcon tile={Tile.key} size={20} />}
            </Tally>
          </div>
        );
      })}
    </dl>
  );
}
