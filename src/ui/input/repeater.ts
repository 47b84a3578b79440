/** Longer than any ordinary press. */
const HOLD_MS = 280;

/** Repeats what a held key or button does. Only the latest to be pressed repeats. */
export class Repeater {
  private held: unknown;
  private timer = 0;

  hold(input: unknown, repeat: () => void, everyMs: number): void {
    this.stop();
    this.held = input;
    const again = () => {
      this.timer = window.setTimeout(again, everyMs);
      repeat();
    };
    this.timer = window.setTimeout(again, HOLD_MS);
  }

  release(input: unknown): void {
    if (input === this.held) this.stop();
  }

  readonly stop = (): void => clearTimeout(this.timer);
}
