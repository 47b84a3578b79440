import { setTimeout as sleep } from 'node:timers/promises';
import type { GameState } from '../../game/engine/state';
import type { LevelMap } from '../../game/level/levelMap';
import { cliRun } from '../../messages/en/cliRun';
import type { Terminal } from '../io/command';
import { openGameView } from '../screen/gameView';
import { gadgetKeyOf } from '../screen/words';

const ENDING_MS = 1000;
const MOST_HELD = 64 * 1024;

/** Shows games at their own speed. The programs' standard error would spoil the picture, so it waits. */
export function openWatcher(terminal: Terminal, level: LevelMap, games: number) {
  const notes = [cliRun.watchKeys(process.stdin.isTTY), gadgetKeyOf(level)];
  let isOpen = true;
  let held = '';
  let shownAt = 0;
  const view = openGameView(terminal.colour, { onKey: (key) => key === 'q' && close() });

  process.on('exit', close);

  function close() {
    if (!isOpen) return;
    isOpen = false;
    process.off('exit', close);
    view.close();
    terminal.err(held);
  }

  return {
    close,
    err(text: string) {
      if (isOpen) held = (held + text).slice(-MOST_HELD);
      else terminal.err(text);
    },
    async show(state: GameState, game: number) {
      if (!isOpen) return;
      await sleep(Math.max(0, shownAt + state.board.rules.playerStepMs - performance.now()));
      shownAt = performance.now();
      const { status, lives } = state;
      view.draw(state, {
        prompt: cliRun.watching(game, games, status),
        notes,
        isCaught: lives === 0,
      });
      if (status !== 'playing') await sleep(ENDING_MS);
    },
  };
}
