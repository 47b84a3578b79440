import { CircleCheck, CircleHelp, CircleX, LoaderCircle } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { errorsOf, type Problem } from '../../game/level/problem';
import type { Verdict } from '../../game/prover/prove';
import { jobRunner } from '../analysis/jobRunner';

const ICONS = { good: CircleCheck, bad: CircleX, unsure: CircleHelp, busy: LoaderCircle };

export function ArrivalRow({
  label,
  tone,
  text,
  children,
}: {
  label: string;
  tone: keyof typeof ICONS;
  text: string;
  children?: ReactNode;
}) {
  const Icon = ICONS[tone];
  return (
    <li className={`finding arrival ${tone}`}>
      <Icon />
      <span>
        <b>{label}</b> {text}
      </span>
      {children}
    </li>
  );
}

/** A maze that was read, with its errors or the prover's verdict. */
export function MazeRow({
  label,
  draft,
  notices,
  children,
}: {
  label: string;
  draft: Draft;
  notices: readonly Problem[];
  children: ReactNode;
}) {
  const { level, problems } = useMemo(() => validate(draft), [draft]);
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(
    () =>
      level &&
      jobRunner.start(
        'decide',
        { draft: level },
        setVerdict,
        (succeeded) => succeeded || setVerdict({ verdict: 'unknown' }),
      ),
    [level],
  );

  const describe = (): [keyof typeof ICONS, string] => {
    if (!level)
      return [
        'bad',
        errorsOf(problems)
          .map(({ message }) => message)
          .join(' '),
      ];
    if (!verdict) return ['busy', 'Looking for a route…'];
    if (verdict.verdict === 'impossible') return ['bad', `Impossible. ${verdict.reason}`];
    return verdict.verdict === 'beatable'
      ? ['good', 'Beatable.']
      : ['unsure', 'No route found yet.'];
  };
  const [tone, text] = describe();
  return (
    <ArrivalRow
      label={label}
      tone={tone}
      text={[text, ...notices.map(({ message }) => message)].join(' ')}
    >
      {children}
    </ArrivalRow>
  );
}
