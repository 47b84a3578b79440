import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../io/systemError';

/** Why a program gave no line. `words` is what it had printed of one. */
export type Silence =
  | { readonly kind: 'slow'; readonly ms: number; readonly words: string }
  | { readonly kind: 'flood'; readonly words: string }
  | { readonly kind: 'unstarted'; readonly cause: string }
  | { readonly kind: 'ended'; readonly status: number | null; readonly signal: string | null };

const LONGEST_LINE = 4096;
/** A program that has left this much unread is not reading, and is sent no more until it does. */
const MOST_UNREAD = 4 * 1024 * 1024;
/** How long a program has to finish by itself once its input ends. */
const FAREWELL_MS = 300;
const IS_WINDOWS = process.platform === 'win32';

/** Somebody's command, run by the shell, and spoken to in lines. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  /** Printed, and not yet taken as an answer. */
  private printed = '';
  private ending: Silence | undefined;
  private isKilled = false;
  private wake = () => {};

  constructor(command: string, onStderr: (text: string) => void) {
    // In a process group of its own, so that whatever it starts can be ended with it.
    const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    const end = (ending: Silence) => {
      this.ending ??= ending;
      this.wake();
    };
    this.child = child;
    this.closed = once(child, 'close').then(
      ([status, signal]) => end({ kind: 'ended', status, signal }),
      (thrown) => end({ kind: 'unstarted', cause: causeOf(thrown) }),
    );
    // It need not read, so a broken pipe is no fault.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.printed += text;
      if (this.printed.length > LONGEST_LINE) child.stdout.pause();
      this.wake();
    });
    child.stderr.setEncoding('utf8').on('data', onStderr);
    // What it left running would hold the pipes open, and a crash would look like silence.
    child.on('exit', (status) => status !== 0 && this.kill());
    process.on('exit', this.kill);
  }

  /** Sends a question, and gives the next line that is not blank. An `ms` of 0 is no limit. */
  async ask(question: string, ms: number): Promise<string | Silence> {
    const { stdin, stdout } = this.child;
    if (stdin.writable && stdin.writableLength < MOST_UNREAD) stdin.write(question);
    let answer = this.take();
    if (answer !== undefined) return answer;
    let isLate = false;
    const giveUp = () => {
      isLate = true;
      this.wake();
    };
    // An answer that came while we were busy is read before the verdict.
    const timer = ms > 0 ? setTimeout(setImmediate, ms, giveUp) : undefined;
    while (answer === undefined && !isLate) {
      stdout.resume();
      await new Promise<void>((resolve) => (this.wake = resolve));
      answer = this.take();
    }
    clearTimeout(timer);
    return answer ?? { kind: 'slow', ms, words: this.printed };
  }

  private take(): string | Silence | undefined {
    const printed = (this.printed = this.printed.trimStart());
    const length = printed.indexOf('\n');
    if (length < 0 && printed.length > LONGEST_LINE) return { kind: 'flood', words: printed };
    if (length < 0 && !this.ending) return undefined;
    this.printed = length < 0 ? '' : printed.slice(length);
    return (length < 0 ? printed : printed.slice(0, length)).trimEnd() || this.ending;
  }

  /**
   * Ends its input, gives it a moment to finish, and then ends it and all that it started. After a
   * failure its input stays open, or a complaint about that would be taken for the cause.
   */
  async stop(hasFailed: boolean): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    const closedOrLate = () =>
      Promise.race([this.closed, sleep(FAREWELL_MS, undefined, { ref: false })]);
    if (!hasFailed) stdin.end();
    await closedOrLate();
    this.kill();
    stdout.destroy();
    await closedOrLate();
    stdin.destroy();
    stderr.destroy();
  }

  private readonly kill = (): void => {
    const { pid } = this.child;
    process.off('exit', this.kill);
    if (pid === undefined || this.isKilled) return;
    this.isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // All of them have ended already.
    }
  };
}
