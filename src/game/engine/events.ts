export interface GameEvent {
  readonly type: 'pellet' | 'power' | 'ghost' | 'fruit' | 'life' | 'caught' | 'won';
  readonly cell: number;
  readonly points: number;
}

/** Hears each event as it happens; for `caught`, before the actors return to their starts. */
export type Listener = (event: GameEvent) => void;
