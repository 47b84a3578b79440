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
import { useMessages } from '../../ui/language/messages';
import { Choices, NumberField, Switch } from '../../ui/widgets/fields';
import { limitOf, withLimit } from './ruleUnits';

export interface RulesProps {
  readonly rules: Rules;
  /** Changes that name the same field in quick succession are one undo step. */
  readonly onChange: (rules: Rules, typingIn?: RuleName) => void;
}

/** One field, exactly as level text holds it. */
export function RuleInput({ name, rules, onChange }: RulesProps & { name: RuleName }) {
  const field = RULE_FIELDS[name];
  const value = rules[name];
  const { label, hint, options = {} } = useMessages().editor.rules.fields[name];
  function set(chosen: RuleValue) {
    const changed = { ...rules, [name]: chosen };
    // By turns, a limit is so many steps however long each takes.
    const keepsSteps = name === 'playerStepMs' && rules.clock === 'turns';
    onChange(
      keepsSteps ? withLimit(changed, limitOf(rules)) : changed,
      field.kind === 'number' ? name : undefined,
    );
  }
  if (field.kind === 'switch')
    return <Switch label={label} hint={hint} checked={value === true} onChange={set} />;
  if (field.kind === 'number')
    return (
      <NumberField
        label={label}
        hint={hint}
        min={field.min}
        max={field.max}
        value={Number(value)}
        onChange={set}
      />
    );
  return (
    <Choices
      legend={label}
      hint={hint}
      value={String(value)}
      options={Object.entries<string>(options)}
      onChange={(word) => set(word as RuleValue)}
    />
  );
}

/** The panel already shows these as they are. */
const PLAIN: readonly RuleName[] = ['lives', 'tunnels'];

export function AdvancedRules({ rules, onChange }: RulesProps) {
  const t = useMessages();
  const words = t.editor.rules;
  const changes = changedRules(rules).length;
  return (
    <details>
      <summary>{words.advanced}</summary>
      <div className="stack">
        <Choices
          legend={words.preset}
          value={rules.preset}
          options={PRESET_NAMES.map((preset) => [preset, t.game.presets[preset]])}
          onChange={(preset) => onChange(PRESETS[preset])}
        />
        <button disabled={changes === 0} onClick={() => onChange(PRESETS[rules.preset])}>
          {words.reset(changes)}
        </button>
        {RULE_NAMES.filter((name) => !PLAIN.includes(name)).map((name) => (
          <RuleInput key={name} name={name} rules={rules} onChange={onChange} />
        ))}
      </div>
    </details>
  );
}
