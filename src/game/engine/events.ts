/** `wake` and `patrol`, a patroller's turn, are at the ghost's cell; `crack` is at the new hole. */
type GadgetEvent =
  | 'portal'
  | 'arrow'
  | 'key'
  | 'unlock'
  | 'switch'
  | 'slide'
  | 'crack'
  | 'treat'
  | 'wayOpens'
  | 'wake'
  | 'patrol'
  | 'timeUp';

export interface GameEvent {
  readonly type: 'pellet' | 'power' | 'ghost' | 'fruit' | 'life' | 'caught' | 'won' | GadgetEvent;
  readonly cell: number;
  readonly points: number;
}

/** Hears each event as it happens; for `caught`, before the actors return to their starts. */
export type Listener = (event: GameEvent) => void;
