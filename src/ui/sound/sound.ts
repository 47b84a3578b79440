import { useSettings } from '../storage/settings';
import { synthesise, type Tune } from './tunes';

const REST_AFTER_MS = 3000;
/** A sound that the speaker could not start by then is dropped, or they would all burst out later. */
const STALE_AFTER_MS = 250;

let speaker: { context: AudioContext; output: GainNode } | undefined;
/** Until the browser has let the speaker start, and again whenever it is keeping it waiting. */
let locked = true;
let oddPellet = false;
let restTimer = 0;
const buffers = new Map<Tune, AudioBuffer>();

function loudness(): number {
  const { muted, volume } = useSettings.getState();
  return muted ? 0 : (volume / 100) ** 2;
}

/** Resolves once the speaker is running, which may be much later or never. */
async function wake(): Promise<NonNullable<typeof speaker>> {
  if (!speaker) {
    const context = new AudioContext();
    speaker = { context, output: context.createGain() };
    speaker.output.connect(context.destination);
  }
  const { context } = speaker;
  if (context.state !== 'running') {
    locked = true;
    await context.resume();
  }
  locked = false;
  // A running audio context keeps the device awake even in silence.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context.suspend().catch(() => undefined), REST_AFTER_MS);
  return speaker;
}

async function play(tune: Tune): Promise<void> {
  const askedAt = performance.now();
  const { context, output } = await wake();
  if (performance.now() - askedAt > STALE_AFTER_MS) return;
  let buffer = buffers.get(tune);
  if (!buffer) {
    const samples = synthesise(tune, context.sampleRate);
    buffers.set(tune, (buffer = context.createBuffer(1, samples.length, context.sampleRate)));
    buffer.copyToChannel(samples, 0);
  }
  if (Math.abs(output.gain.value - loudness()) > 0.001) output.gain.value = loudness();
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
}

/** Plays at once or not at all: the game never waits for sound, and goes on where there is none. */
export function playSound(name: Tune): void {
  if (loudness() === 0) return;
  play(name === 'pellet' && (oddPellet = !oddPellet) ? 'pelletAgain' : name).catch(() => undefined);
}

/** Safari starts sound only from inside a gesture's own event, and a moving finger is not one. */
export function unlockSoundOnGestures(): void {
  const unlock = () => locked && loudness() > 0 && wake().catch(() => undefined);
  for (const type of ['pointerup', 'touchend', 'click', 'keydown'])
    addEventListener(type, unlock, { capture: true, passive: true });
}
