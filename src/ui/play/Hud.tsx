import { useStore } from 'zustand';
import type { PlayState, PlayStore } from './playStore';

/** Renders alone, in a box of fixed size, so that a pellet costs the page no layout. */
function Tally({
  store,
  name,
}: {
  store: PlayStore;
  name: keyof PlayState & ('score' | 'pelletsLeft' | 'lives');
}) {
  return useStore(store, (play) => play[name]);
}

export function Hud({ store }: { store: PlayStore }) {
  return (
    <dl className="hud">
      <div>
        <dt>Score</dt>
        <dd data-testid="score">
          <Tally store={store} name="score" />
        </dd>
      </div>
      <div>
        <dt>Pellets left</dt>
        <dd data-testid="pellets">
          <Tally store={store} name="pelletsLeft" />
        </dd>
      </div>
      <div>
        <dt>Lives</dt>
        <dd data-testid="lives">
          <Tally store={store} name="lives" />
        </dd>
      </div>
    </dl>
  );
}
