import { useLayoutEffect, useRef } from 'react';
import { useMessages } from '../language/messages';
import type { PlayStore } from './playStore';

const TALLIES = ['score', 'pelletsLeft', 'lives'] as const;

/** Written straight into a box of fixed size: the score changes too often to render each time. */
function Tally({ store, name }: { store: PlayStore; name: (typeof TALLIES)[number] }) {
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
  const t = useMessages();
  return (
    <dl className="hud">
      {TALLIES.map((name) => (
        <div key={name}>
          <dt>{t.play.hud[name]}</dt>
          <Tally store={store} name={name} />
        </div>
      ))}
    </dl>
  );
}
