import { finishings } from '../src/game/suggest/finish';
import { DRAWINGS } from './drawings';
import { figure, timed } from './report';

export function finishing(): void {
  for (const [name, draft] of Object.entries(DRAWINGS)) {
    let found = 0;
    const work = finishings(draft, undefined, ({ length }) => (found = length));
    const [ms] = timed(() => {
      while (!work.next().done) if (found > 0) break;
    });
    figure(`First finishing of ${name}`, found > 0 ? ms : NaN, 'ms', { most: 1000 });
  }
}
