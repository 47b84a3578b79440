import { useStore } from 'zustand';
import {
  changedRules,
  PRESET_NAMES,
  PRESETS,
  RULE_FIELDS,
  RULE_NAMES,
  type RuleName,
  type Rules,
  type RuleValue,
} from '../../game/level/rules';
import { counted } from '../../messages/en/grammar';
import { Choices, NumberField, Switch, wordOptions } from '../../ui/widgets/fields';
import type { EditorStore } from '../state/editorStore';
import { NameField } from './NameField';

const WORDING: Record<RuleName, readonly [label: string, hint: string]> = {
  playerStepMs: ['Player step', 'Milliseconds for each cell. Lower is faster.'],
  ghostStepMs: ['Ghost step', 'Milliseconds for each cell. Near the player’s, it gets hard.'],
  frightenedStepMs: ['Frightened step', 'Milliseconds for each cell while a ghost can be eaten.'],
  frightMs: ['Fright', 'Milliseconds that a power pellet lasts.'],
  lives: ['Lives', 'Catches before the game is over.'],
  turning: ['Turning', 'Buffered keeps going until the turn opens; direct stops at a wall.'],
  lineup: [
    'Line-up',
    'Classic ghosts chase, but the fourth wanders; arcade ones each have a plan.',
  ],
  eaten: ['Eaten ghosts', 'Rest far away until the fright ends, or run home and revive.'],
  tunnels: ['Tunnels', 'Facing openings in the edge lead to each other.'],
  scatter: ['Scatter', 'Ghosts break off now and then and head for their corners.'],
  fruit: ['Fruit', 'A bonus appears on the start, twice a game.'],
  seed: ['Seed', 'Picks the ghosts’ luck. The same seed gives the same game.'],
};

function RuleInput({
  name,
  value,
  onChange,
}: {
  name: RuleName;
  value: RuleValue;
  onChange: (value: RuleValue) => void;
}) {
  const field = RULE_FIELDS[name];
  const [label, hint] = WORDING[name];
  if (field.kind === 'switch')
    return <Switch label={label} hint={hint} checked={value === true} onChange={onChange} />;
  if (field.kind === 'number')
    return (
      <NumberField
        label={label}
        hint={hint}
        min={field.min}
        max={field.max}
        value={Number(value)}
        onChange={onChange}
      />
    );
  return (
    <Choices
      legend={label}
      hint={hint}
      value={String(value)}
      options={wordOptions(field.options)}
      onChange={(word) => onChange(word as RuleValue)}
    />
  );
}

export function RulesPanel({ store }: { store: EditorStore }) {
  const rules = useStore(store, ({ draft }) => draft.rules);
  const setRules = (changed: Rules, typingIn?: string) =>
    store.getState().edit((draft) => ({ ...draft, rules: changed }), typingIn);
  const changes = changedRules(rules).length;
  return (
    <div className="stack">
      <Choices
        legend="Preset"
        value={rules.preset}
        options={wordOptions(PRESET_NAMES)}
        onChange={(preset) => setRules(PRESETS[preset])}
      />
      {RULE_NAMES.map((name) => (
        <RuleInput
          key={name}
          name={name}
          value={rules[name]}
          onChange={(value) =>
            setRules({ ...rules, [name]: value }, typeof value === 'number' ? name : undefined)
          }
        />
      ))}
      <button disabled={changes === 0} onClick={() => setRules(PRESETS[rules.preset])}>
        Reset {counted(changes, 'change')}
      </button>
      <NameField store={store} field="author" label="Author" placeholder="Your name, if you like" />
    </div>
  );
}
