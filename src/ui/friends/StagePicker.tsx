import { ListChecks } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Draft } from '../../game/level/draft';
import { useEarlyMessages } from '../language/earlyMessages';
import { IconButton } from '../widgets/IconButton';
import './stagePicker.css';

interface Props {
  readonly name: string;
  readonly drafts: readonly Draft[];
  readonly cleared: readonly number[];
  readonly current: number;
  readonly onPick: (stage: number) => void;
  readonly onSummary?: () => void;
}

/** One row however long the pack is, so that the maze keeps its room. */
export function StagePicker({ name, drafts, cleared, current, onPick, onSummary }: Props) {
  const words = useEarlyMessages().friends.pack;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = row.current?.children[current];
    if (row.current && chosen instanceof HTMLElement)
      row.current.scrollLeft = chosen.offsetLeft - row.current.clientWidth / 2;
  }, [current]);
  return (
    <nav className="stage-picker" aria-label={words.picker(name)}>
      <div ref={row}>
        {drafts.map((draft, stage) => (
          <button
            key={stage}
            aria-current={stage === current}
            aria-label={words[cleared.includes(stage) ? 'clearedMaze' : 'maze'](stage + 1)}
            data-cleared={cleared.includes(stage)}
            title={draft.name}
            onClick={() => stage !== current && onPick(stage)}
          >
            {stage + 1}
          </button>
        ))}
      </div>
      {onSummary && <IconButton icon={ListChecks} label={words.summary} onClick={onSummary} />}
    </nav>
  );
}
