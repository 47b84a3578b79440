import { useSettings } from '../storage/settings';
import { BACKGROUND, synthesise, type Tune } from './tunes';

const REST_AFTER_MS = 3000;
/** A sound that the speaker could not start by then is dropped, or they would all burst out later. */
const STALE_AFTER_MS = 250;

export function loudness(): number {
  const { muted, volume } = useSettings.getState();
  return muted ? 0 : (volume / 100) ** 2;
}

export function bufferOf(
  context: AudioContext,
  samplesAt: (sampleRate: number) => Float32Array<ArrayBuffer>,
): AudioBuffer {
  const samples = samplesAt(context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

interface Output {
  readonly context: AudioContext;
  readonly volume: GainNode;
}

class Speaker {
  private output: Output | undefined;
  /** Until the browser has let it start, and again whenever it is keeping it waiting. */
  private locked = true;
  private oddPellet = false;
  private restTimer = 0;
  private isInUse = false;
  private gain = 1;
  private readonly buffers = new Map<Tune, AudioBuffer>();
  private readonly quietUntil = new Map<Tune, number>();

  /** Plays at once or not at all: the game never waits for sound, and goes on where there is none. */
  readonly play = (tune: Tune, semitonesUp = 0): void => {
    const now = performance.now();
    if (loudness() === 0 || now < (this.quietUntil.get(tune) ?? 0)) return;
    this.quietUntil.set(tune, now + (BACKGROUND[tune]?.gapMs ?? 0));
    if (tune === 'pellet') this.oddPellet = !this.oddPellet;
    const variant = tune === 'pellet' && this.oddPellet ? 'pelletAgain' : tune;
    const { output } = this;
    if (output?.context.state === 'running') return this.start(output, variant, semitonesUp);
    this.wake()
      .then((woken) => {
        if (performance.now() - now <= STALE_AFTER_MS) this.start(woken, variant, semitonesUp);
      })
      .catch(() => undefined);
  };

  /** For a sound that lasts. It keeps the speaker awake, and gives nothing until that is running. */
  readonly lasting = (): AudioContext | undefined => {
    if (loudness() === 0) return undefined;
    this.isInUse = true;
    if (this.output?.context.state === 'running') return this.output.context;
    this.wake().catch(() => undefined);
    return undefined;
  };

  /** Safari starts sound only from inside a gesture's own event, and a moving finger is not one. */
  readonly unlockOnGestures = (): void => {
    const unlock = () => this.locked && loudness() > 0 && this.wake().catch(() => undefined);
    for (const type of ['pointerup', 'touchend', 'click', 'keydown'])
      addEventListener(type, unlock, { capture: true, passive: true });
  };

  /** Opening the device takes several frames, which should delay neither the maze nor its first step. */
  readonly prepare = (): void => {
    setTimeout(() => {
      if (this.output || loudness() === 0) return;
      try {
        this.restWhenUnused(this.open().context);
      } catch {
        // The game goes on without sound.
      }
    });
  };

  private open(): Output {
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, volume: context.createGain() };
      this.output.volume.connect(context.destination);
    }
    return this.output;
  }

  /** Resolves once it is running, which may be much later or never. */
  private async wake(): Promise<Output> {
    const output = this.open();
    const { context } = output;
    if (context.state !== 'running') {
      this.locked = true;
      await context.resume();
    }
    this.locked = false;
    this.restWhenUnused(context);
    return output;
  }

  /** A running audio context keeps the device awake even in silence. */
  private restWhenUnused(context: AudioContext): void {
    clearTimeout(this.restTimer);
    this.isInUse = false;
    this.restTimer = window.setTimeout(() => {
      if (this.isInUse) this.restWhenUnused(context);
      else context.suspend().catch(() => undefined);
    }, REST_AFTER_MS);
  }

  private start({ context, volume }: Output, tune: Tune, semitonesUp: number): void {
    let buffer = this.buffers.get(tune);
    if (!buffer)
      this.buffers.set(tune, (buffer = bufferOf(context, (rate) => synthesise(tune, rate))));
    if (this.gain !== loudness()) volume.gain.value = this.gain = loudness();
    this.isInUse = true;
    const source = context.createBufferSource();
    source.buffer = buffer;
    if (semitonesUp) source.playbackRate.value = 2 ** (semitonesUp / 12);
    source.connect(volume);
    source.start();
  }
}

export const {
  play: playSound,
  prepare: prepareSound,
  lasting: speakerOutput,
  unlockOnGestures: unlockSoundOnGestures,
} = new Speaker();
