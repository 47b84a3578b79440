import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import { useEarlyMessages } from '../language/earlyMessages';

/** In the order of the engine's directions, each with its place in the style sheet's grid. */
const ARROWS = [
  ['right', ChevronRight, 'Right'],
  ['up', ChevronUp, 'Up'],
  ['left', ChevronLeft, 'Left'],
  ['down', ChevronDown, 'Down'],
] as const;

type Handler = (direction: number) => void;

interface Props {
  /** By keyboard or assistive tool, where nothing is held. */
  readonly onPress: Handler;
  readonly onHold: Handler;
  readonly onRelease: Handler;
}

export function DirectionPad({ onPress, onHold, onRelease }: Props) {
  const t = useEarlyMessages();
  return (
    <div className="pad" role="group" aria-label={t.shell.directionPad}>
      {ARROWS.map(([name, Icon, gridArea], direction) => (
        <button
          key={name}
          aria-label={t.settings.actions[name]}
          style={{ gridArea }}
          onPointerDown={({ button }) => button === 0 && onHold(direction)}
          onPointerUp={() => onRelease(direction)}
          onPointerLeave={() => onRelease(direction)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={(event) => event.detail === 0 && onPress(direction)}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}
