import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import { useMessages } from '../language/messages';

/** In the order of the engine's directions, each with its place in the style sheet's grid. */
const ARROWS = [
  ['right', ChevronRight, 'Right'],
  ['up', ChevronUp, 'Up'],
  ['left', ChevronLeft, 'Left'],
  ['down', ChevronDown, 'Down'],
] as const;

export function DirectionPad({ onPress }: { onPress: (direction: number) => void }) {
  const t = useMessages();
  return (
    <div className="pad" role="group" aria-label={t.shell.directionPad}>
      {ARROWS.map(([name, Icon, gridArea], direction) => (
        <button
          key={name}
          aria-label={t.settings.actions[name]}
          style={{ gridArea }}
          onPointerDown={() => onPress(direction)}
          onClick={(event) => event.detail === 0 && onPress(direction)}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}
