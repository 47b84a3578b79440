import { useSettings } from '../settings/settings';
import { synthesise, type Tune } from './tunes';

const REST_AFTER_MS = 3000;

let output: GainNode | undefined;
let oddPellet = false;
let lastPlayedAt = 0;
let restTimer = 0;
const buffers = new Map<Tune, AudioBuffer>();

/** Plays at once or not at all: the game never waits for sound, and goes on where there is none. */
export function playSound(name: Tune): void {
  const { muted, volume } = useSettings.getState();
  if (muted || volume === 0) return;
  try {
    play(name === 'pellet' && (oddPellet = !oddPellet) ? 'pelletAgain' : name, (volume / 100) ** 2);
  } catch {
    output = undefined;
  }
}

function play(tune: Tune, gain: number): void {
  if (!output) {
    output = new AudioContext().createGain();
    output.connect(output.context.destination);
  }
  const context = output.context as AudioContext;
  if (context.state !== 'running') {
    // Until the page has been touched, queued sounds would all burst out later.
    if (!navigator.userActivation.hasBeenActive) return;
    context.resume().catch(() => undefined);
  }
  let buffer = buffers.get(tune);
  if (!buffer) {
    const samples = synthesise(tune, context.sampleRate);
    buffers.set(tune, (buffer = context.createBuffer(1, samples.length, context.sampleRate)));
    buffer.copyToChannel(samples, 0);
  }
  if (Math.abs(output.gain.value - gain) > 0.001) output.gain.value = gain;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
  lastPlayedAt = performance.now();
  restTimer ||= window.setInterval(restIfQuiet, REST_AFTER_MS, context);
}

/** A running audio context keeps the device awake even in silence. */
function restIfQuiet(context: AudioContext): void {
  if (performance.now() - lastPlayedAt < REST_AFTER_MS) return;
  clearInterval(restTimer);
  restTimer = 0;
  context.suspend().catch(() => undefined);
}
