import type { Work } from '../../game/work';
import { JOBS } from './jobs';
import type { Reply, Request } from './protocol';

const SLICE_MS = 8;
const PULSE_MS = 1000;

const running = new Map<number, Work<void>>();
const reply = (message: Reply) => postMessage(message);
// A message to itself lets cancellations in between slices, without a timer's delay.
const { port1: nextSlice, port2: sliceRequests } = new MessageChannel();
let sliceRequested = false;
let pulsedAt = 0;

function requestSlice(): void {
  if (sliceRequested || running.size === 0) return;
  sliceRequested = true;
  sliceRequests.postMessage(undefined);
}

/** The newest job runs first: it is the one that somebody is looking at. */
nextSlice.onmessage = () => {
  sliceRequested = false;
  const [id, work] = [...running].at(-1) ?? [];
  if (id === undefined || !work) return;
  const until = performance.now() + SLICE_MS;
  let end: Reply['end'];
  try {
    while (!end && performance.now() < until) if (work.next().done) end = 'done';
  } catch (thrown) {
    console.error(thrown);
    end = 'failed';
  }
  if (end) {
    running.delete(id);
    reply({ id, end });
  } else if (until - pulsedAt > PULSE_MS) {
    pulsedAt = until;
    reply({});
  }
  requestSlice();
};

addEventListener('message', ({ data: { id, job } }: MessageEvent<Request>) => {
  if (job)
    running.set(
      id,
      JOBS[job.name](job.input as never, (update: unknown) => reply({ id, update })),
    );
  else running.delete(id);
  requestSlice();
});
