import { useStore } from 'zustand';
import type { Rules } from '../../game/level/rules';
import { useMessages } from '../../ui/language/messages';
import { Choices, NumberField, Slider, Switch } from '../../ui/widgets/fields';
import type { EditorStore } from '../state/editorStore';
import { AdvancedRules, RuleInput, type RulesProps } from './AdvancedRules';
import { LookFields } from './LookFields';
import {
  hasPace,
  limitOf,
  longestLimit,
  nearestPace,
  PACES,
  speedOf,
  SPEEDS,
  withClock,
  withLimit,
  withPace,
  withSpeed,
} from './ruleUnits';

/** What a limit starts at when it is switched on, in seconds or steps. */
const FIRST_LIMIT = { live: 60, turns: 30 };

function Speeds({ rules, onChange }: RulesProps) {
  const words = useMessages().editor.rules;
  return (['playerStepMs', 'ghostStepMs'] as const).map((name) => (
    <Slider
      key={name}
      {...SPEEDS}
      label={words.speeds[name]}
      value={speedOf(rules[name])}
      reading={words.speed(Number(speedOf(rules[name]).toFixed(1)))}
      onChange={(speed) => onChange(withSpeed(rules, name, speed), name)}
    />
  ));
}

function GhostPace({ rules, onChange }: RulesProps) {
  const words = useMessages().editor.rules;
  const pace = nearestPace(rules);
  const movesAStep = Number((rules.playerStepMs / rules.ghostStepMs).toPrecision(3));
  return (
    <Slider
      label={words.ghostsMove}
      min={0}
      max={PACES.length - 1}
      step={1}
      value={PACES.indexOf(pace)}
      reading={hasPace(rules, pace) ? words.pace(pace) : words.unevenPace(movesAStep)}
      onChange={(at) => onChange(withPace(rules, PACES[at]), 'ghostStepMs')}
    />
  );
}

function Limit({ rules, onChange }: RulesProps) {
  const words = useMessages().editor.rules.limits[rules.clock];
  const limit = limitOf(rules);
  return (
    <>
      <Switch
        label={words.label}
        checked={limit > 0}
        onChange={(on) => onChange(withLimit(rules, on ? FIRST_LIMIT[rules.clock] : 0))}
      />
      {limit > 0 && (
        <NumberField
          label={words.amount}
          min={1}
          max={longestLimit(rules)}
          value={limit}
          onChange={(amount) => onChange(withLimit(rules, amount), 'timeLimitMs')}
        />
      )}
    </>
  );
}

export function RulesPanel({ store }: { store: EditorStore }) {
  const words = useMessages().editor.rules;
  const rules = useStore(store, ({ draft }) => draft.rules);
  const onChange = (changed: Rules, typingIn?: string) =>
    store.getState().edit((draft) => ({ ...draft, rules: changed }), typingIn);
  const props = { rules, onChange };
  return (
    <div className="stack rules">
      <Choices<Rules['clock']>
        legend={words.kind}
        value={rules.clock}
        options={[
          ['live', words.kinds.live],
          ['turns', words.kinds.turns],
        ]}
        onChange={(clock) => onChange(withClock(rules, clock))}
      />
      {rules.clock === 'turns' ? <GhostPace {...props} /> : <Speeds {...props} />}
      <RuleInput name="lives" {...props} />
      <Limit {...props} />
      <RuleInput name="tunnels" {...props} />
      <AdvancedRules {...props} />
      <LookFields store={store} />
    </div>
  );
}
