import type { Draft } from '../../game/level/draft';

interface Props {
  readonly name: string;
  readonly drafts: readonly Draft[];
  readonly cleared: readonly number[];
  readonly current: number;
  readonly onPick: (stage: number) => void;
}

export function StagePicker({ name, drafts, cleared, current, onPick }: Props) {
  return (
    <nav className="stages" aria-label={`${name} mazes`}>
      {drafts.map((draft, stage) => (
        <button
          key={stage}
          aria-current={stage === current}
          aria-label={`Maze ${stage + 1}${cleared.includes(stage) ? ', cleared' : ''}`}
          data-cleared={cleared.includes(stage)}
          title={draft.name}
          onClick={() => stage !== current && onPick(stage)}
        >
          {stage + 1}
        </button>
      ))}
    </nav>
  );
}
