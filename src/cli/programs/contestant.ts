import { constants } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import type { Move } from '../../api/moves';
import { cleanName } from '../../game/level/draft';
import { cliRun } from '../../messages/en/cliRun';
import { Program, type Silence } from './program';
import { readAnswer, type Turn } from './protocol';

/** Added to the limit for a program's first answer. */
const START_UP_MS = 5000;
const QUOTED_LENGTH = 60;
/** The shell's statuses for a command that it cannot run, or cannot find. */
const NOT_RUNNABLE = new Set<number | null>([126, 127]);

/** A shell reports a crash by a signal as a status of 128 and the signal's number. */
const signalBehind = (status: number | null): string | undefined =>
  Object.entries(constants.signals).find(([, number]) => status === 128 + number)?.[0];

/** A program has broken the protocol, which ends the run. */
export class ProgramFault extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

function quoted(words: string): string {
  // Escaped and not dropped, since a stray character may be all that is wrong with an answer.
  const shown = JSON.stringify(words.slice(0, QUOTED_LENGTH)).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
  return words.length > QUOTED_LENGTH ? `${shown}…` : shown;
}

/** Keeps the layout, and nothing else that a terminal would obey. */
const harmless = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');

/** The program that plays the player or the ghosts. It is started when it is first asked. */
export class Contestant {
  private readonly command: string;
  private readonly turnMs: number;
  private readonly onStderr: (text: string) => void;
  private program: Program | undefined;
  private lastGame = 0;
  private isMidLine = false;

  /** A `turnMs` of 0 is no limit. */
  constructor(command: string, turnMs: number, onStderr: (text: string) => void) {
    this.command = command;
    this.turnMs = turnMs;
    this.onStderr = (text) => {
      const shown = harmless(text);
      if (shown) this.isMidLine = !shown.endsWith('\n');
      onStderr(shown);
    };
  }

  get wasAsked(): boolean {
    return this.lastGame > 0;
  }

  async answer(game: number, turn: Turn, text: string): Promise<Move> {
    const isFirst = !this.program;
    const isNewGame = game !== this.lastGame;
    this.lastGame = game;
    this.program ??= new Program(this.command, this.onStderr);
    const ms = this.turnMs && this.turnMs + (isFirst ? START_UP_MS : 0);
    const reply = await this.program.ask(text, ms);
    const move = typeof reply === 'string' && readAnswer(reply);
    if (move) return move;
    const hasFinished = typeof reply !== 'string' && reply.kind === 'ended' && reply.status === 0;
    // A program that plays one game and leaves is started again for the next.
    if (hasFinished && isNewGame && !isFirst) {
      await this.stop(false);
      return this.answer(game, turn, text);
    }
    const [code, what] = this.explain(reply, isFirst);
    throw new ProgramFault(code, cliRun.fault(turn.kind, game, turn.view.turn, what));
  }

  private explain(reply: string | Silence, isFirst: boolean): [code: string, what: string] {
    const { faults } = cliRun;
    const command = cleanName(this.command);
    if (typeof reply === 'string') return ['nonsense', faults.nonsense(quoted(reply))];
    if (reply.kind === 'flood') return ['flood', faults.flood(quoted(reply.words))];
    if (reply.kind === 'unstarted') return ['missing', faults.unstarted(reply.cause)];
    if (reply.kind === 'ended') {
      if (isFirst && NOT_RUNNABLE.has(reply.status)) return ['missing', faults.missing(command)];
      const signal = reply.signal ?? signalBehind(reply.status);
      return ['ended', signal ? faults.killed(signal) : faults.ended(reply.status)];
    }
    if (reply.words) return ['slow', faults.unfinished(quoted(reply.words), reply.ms)];
    return isFirst ? ['silent', faults.silent(reply.ms)] : ['slow', faults.slow(reply.ms)];
  }

  async stop(hasFailed: boolean): Promise<void> {
    await this.program?.stop(hasFailed);
    if (this.isMidLine) this.onStderr('\n');
    this.program = undefined;
  }
}
