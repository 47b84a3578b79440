import { createStore } from 'zustand';
import type { Analysis } from '../../game/analysis/analyse';
import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { jobRunner } from './jobRunner';

export interface Findings extends Analysis {
  /** Until it is done, par may still fall. */
  readonly end?: 'done' | 'failed';
}

const HARDER = 8;
const KEPT = 12;
/** How long a search runs on with no screen showing it, as between the editor and play. */
const UNWATCHED_MS = 10_000;

/** The search of one maze, which every screen that shows that maze shares. */
export class Search {
  readonly findings = createStore<Findings>(() => ({}));
  watchers = 0;
  private effort = 1;
  private cancel: (() => void) | undefined;
  private stopTimer = 0;

  /** Returns a function that ends the watch. */
  watch(): () => void {
    this.watchers++;
    clearTimeout(this.stopTimer);
    return () => {
      if (--this.watchers === 0)
        this.stopTimer = window.setTimeout(() => this.stop(), UNWATCHED_MS);
    };
  }

  /** Does nothing if it is running or done. What a stopped search had found stays meanwhile. */
  start(draft: Draft): void {
    const { getState, setState } = this.findings;
    if (this.cancel || getState().end === 'done') return;
    if (getState().end) setState({ end: undefined });
    this.cancel = jobRunner.start(
      'analyse',
      { draft, effort: this.effort },
      (found) => {
        if (!isSlower(found, getState())) setState(found);
      },
      (succeeded) => {
        this.cancel = undefined;
        setState({ end: succeeded ? 'done' : 'failed' });
      },
    );
  }

  startHarder(draft: Draft): void {
    this.stop();
    if (this.findings.getState().verdict) this.effort *= HARDER;
    this.findings.setState({}, true);
    this.start(draft);
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}

const isSlower = ({ verdict: found }: Analysis, { verdict: known }: Analysis): boolean =>
  found?.verdict === 'beatable' && known?.verdict === 'beatable' && found.timeMs > known.timeMs;

/** The searches of the mazes shown lately. */
class Searches {
  /** By fingerprint, the most recently shown last. */
  private readonly byMaze = new Map<string, Search>();

  of(draft: Draft): Search {
    const maze = fingerprint(draft);
    const search = this.byMaze.get(maze) ?? new Search();
    this.byMaze.delete(maze);
    this.byMaze.set(maze, search);
    return search;
  }

  /** Watches a search, and soon starts it in place of the unwatched. Returns a function that ends that. */
  show(search: Search, draft: Draft | undefined): () => void {
    const endWatch = search.watch();
    const timer = setTimeout(() => {
      if (!draft) return;
      this.stopUnwatched();
      search.start(draft);
    });
    return () => {
      clearTimeout(timer);
      endWatch();
    };
  }

  /** Frees the worker from mazes that are no longer on show, and forgets the oldest. */
  stopUnwatched(): void {
    for (const [maze, search] of this.byMaze) {
      if (search.watchers > 0) continue;
      search.stop();
      if (this.byMaze.size > KEPT) this.byMaze.delete(maze);
    }
  }
}

export const searches = new Searches();
