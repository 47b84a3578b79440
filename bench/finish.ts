import { finishings } from '../src/game/suggest/finish';
import { DRAWINGS } from './drawings';
import { figure } from './report';

export function finishing(): void {
  for (const [name, draft] of Object.entries(DRAWINGS)) {
    let found = 0;
    const work = finishings(draft, undefined, ({ length }) => (found = length));
    const before = process.cpuUsage();
    while (!work.next().done) if (found > 0) break;
    const ms = process.cpuUsage(before).user / 1000;
    figure(`CPU to finish ${name}`, found > 0 ? ms : NaN, 'ms', { most: 1000 });
  }
}
