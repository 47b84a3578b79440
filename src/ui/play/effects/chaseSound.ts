import { dangerOf } from '../../../game/run/danger';
import { Pulse } from '../../sound/pulse';
import { playSound } from '../../sound/sound';
import type { PlayStore } from '../playState';

/** The pulse glides to each new pace, so it needs telling only now and then. */
const TICKS_PER_LOOK = 2;
const POWERED_DANGER = 0.2;

/** The sounds that no event sets off: the pulse, and a near miss. Returns how to stop them. */
export function soundChase(store: PlayStore): () => void {
  const pulse = new Pulse();
  let heard = store.getState().run.highlights.nearMiss;

  function update() {
    const { phase, run } = store.getState();
    if (phase !== 'playing' || document.hidden) return pulse.stop();
    if (run.state.frightUntil > run.clock) pulse.play('powered', POWERED_DANGER);
    else pulse.play('hunted', dangerOf(run.state));
  }

  const unsubscribe = store.subscribe(({ phase, run, ticks }, before) => {
    const { nearMiss } = run.highlights;
    if (phase !== before.phase || (ticks !== before.ticks && ticks % TICKS_PER_LOOK === 0))
      update();
    if (phase === 'playing' && before.phase === phase && nearMiss && nearMiss !== heard)
      playSound('nearMiss');
    heard = nearMiss;
  });
  document.addEventListener('visibilitychange', update);
  update();
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', update);
    pulse.stop();
  };
}
