import { useId, useRef, useState, type ReactNode } from 'react';
import { useMessages } from '../language/messages';

interface FieldProps<T> {
  readonly label: string;
  readonly onChange: (value: T) => void;
  /** A line that explains the field. */
  readonly hint?: string;
}

function Row({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: (ids: { id: string; 'aria-describedby'?: string }) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}hint` })}
      {hint && (
        <p className="hint" id={`${id}hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function Switch({ checked, onChange, ...row }: FieldProps<boolean> & { checked: boolean }) {
  return (
    <Row {...row}>
      {(ids) => (
        <input
          {...ids}
          type="checkbox"
          role="switch"
          checked={checked}
          onChange={(event) => onChange(event.target.checked)}
        />
      )}
    </Row>
  );
}

interface RangeProps extends FieldProps<number> {
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

interface SliderProps extends RangeProps {
  readonly step?: number;
  /** The value in words. Without them, it is a percentage. */
  readonly reading?: string;
}

/** A value between notches or off the scale shows at the nearest, and stays as it is until moved. */
export function Slider({ label, onChange, step = 5, reading, ...range }: SliderProps) {
  const t = useMessages();
  return (
    <Row label={label}>
      {(ids) => (
        <span className="slider">
          <input
            {...ids}
            {...range}
            type="range"
            step={step}
            aria-valuetext={reading}
            onChange={() => undefined}
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{reading ?? t.shell.percent(range.value)}</span>
        </span>
      )}
    </Row>
  );
}

/** Reports only whole numbers in range, and lets anything be typed on the way to one. */
export function NumberField({ label, hint, value, min, max, onChange }: RangeProps) {
  const t = useMessages();
  const [typed, setTyped] = useState<string>();
  const onEntry = useRef(value);
  const fits = (text: string) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const invalid = typed !== undefined && !fits(typed);
  return (
    <Row label={label} hint={invalid ? t.shell.wholeNumber(min, max) : hint}>
      {(ids) => (
        <input
          {...ids}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={invalid || Number(typed) === value ? typed : value}
          aria-invalid={invalid}
          onChange={() => undefined}
          onInput={({ currentTarget: { value: text } }) => {
            setTyped(text);
            // A number that does not fit must not leave its first digits behind as the value.
            onChange(fits(text) ? Number(text) : Number(text) > max ? max : onEntry.current);
          }}
          onFocus={() => (onEntry.current = value)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Row>
  );
}

interface ChoicesProps<T> {
  readonly legend: string;
  readonly value: T | undefined;
  readonly options: readonly (readonly [value: T, label: ReactNode])[];
  readonly onChange: (value: T) => void;
  readonly hint?: string;
}

export function Choices<T extends string>({
  legend,
  value,
  options,
  onChange,
  hint,
}: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset aria-describedby={hint && name}>
      <legend>{legend}</legend>
      <div className="segments">
        {options.map(([option, label]) => (
          <label key={option} className="choice">
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
      {hint && (
        <p className="hint" id={name}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}
