import { useMessages } from '../../ui/language/messages';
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
import { Choices, NumberField, Switch } from '../../ui/widgets/fields';
import type { EditorStore } from '../state/editorStore';
import { NameField } from './NameField';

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
  const { label, hint, options = {} } = useMessages().editor.rules.fields[name];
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
      options={Object.entries<string>(options)}
      onChange={(word) => onChange(word as RuleValue)}
    />
  );
}

export function RulesPanel({ store }: { store: EditorStore }) {
  const t = useMessages();
  const words = t.editor.rules;
  const rules = useStore(store, ({ draft }) => draft.rules);
  const setRules = (changed: Rules, typingIn?: string) =>
    store.getState().edit((draft) => ({ ...draft, rules: changed }), typingIn);
  const changes = changedRules(rules).length;
  return (
    <div className="stack">
      <Choices
        legend={words.preset}
        value={rules.preset}
        options={PRESET_NAMES.map((preset) => [preset, t.game.presets[preset]])}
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
        {words.reset(changes)}
      </button>
      <NameField
        store={store}
        field="author"
        label={words.author}
        placeholder={words.authorPlaceholder}
      />
    </div>
  );
}
