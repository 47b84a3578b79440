import { useLayoutEffect, useRef } from 'react';
import type { PlayStore } from './playStore';

/** Written straight into a box of fixed size: the score changes too often to render each time. */
function Tally({ store, name }: { store: PlayStore; name: 'score' | 'pelletsLeft' | 'lives' }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const text = new Text(String(store.getState()[name]));
    box.current?.replaceChildren(text);
    return store.subscribe(
      (now, before) => now[name] !== before[name] && (text.nodeValue = String(now[name])),
    );
  }, [store, name]);
  return <dd ref={box} translate="no" data-testid={name} />;
}

export function Hud({ store }: { store: PlayStore }) {
  return (
    <dl className="hud">
      <div>
        <dt>Score</dt>
        <Tally store={store} name="score" />
      </div>
      <div>
        <dt>Pellets left</dt>
        <Tally store={store} name="pelletsLeft" />
      </div>
      <div>
        <dt>Lives</dt>
        <Tally store={store} name="lives" />
      </div>
    </dl>
  );
}
