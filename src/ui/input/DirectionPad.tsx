import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';

/** In the order of the engine's directions. */
const ARROWS = [
  ['Right', ChevronRight],
  ['Up', ChevronUp],
  ['Left', ChevronLeft],
  ['Down', ChevronDown],
] as const;

export function DirectionPad({ onPress }: { onPress: (direction: number) => void }) {
  return (
    <div className="pad" role="group" aria-label="Direction pad">
      {ARROWS.map(([name, Icon], direction) => (
        <button
          key={name}
          aria-label={name}
          style={{ gridArea: name }}
          onPointerDown={() => onPress(direction)}
          onClick={(event) => event.detail === 0 && onPress(direction)}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}
