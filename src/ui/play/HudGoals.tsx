import { Flag } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { useStore } from 'zustand';
import { medalTimes } from '../../game/prover/medalTimes';
import { Gap } from '../../game/run/gap';
import { Rival } from '../../game/run/rival';
import { stepsBy } from '../../game/run/steps';
import { minutesAndSeconds } from '../../messages/grammar/formats';
import { useMessages } from '../language/messages';
import { AwardIcon } from './AwardIcon';
import { Bar, Figure } from './Gauge';
import { Item } from './Hud';
import type { PlayState, PlayStore } from './playState';
import { gapText, medalInReach } from './readings';

export function Star({ store, score }: { store: PlayStore; score: number }) {
  const { starReached } = useMessages().goals.hud;
  const reached = useStore(store, ({ run, practice }) => !practice && run.mazeScore >= score);
  return <AwardIcon award="star" earned={reached} label={reached ? starReached : undefined} />;
}

export function MedalDrain({ store, parMs }: { store: PlayStore; parMs: number }) {
  const t = useMessages();
  const { rules } = store.getState().run.start.board;
  const targets = useMemo(() => medalTimes(parMs, rules), [parMs, rules]);
  const medal = useStore(store, ({ run, practice }) =>
    practice ? undefined : medalInReach(targets, run)?.medal,
  );
  const read = useCallback(
    ({ run }: PlayState) => String(Math.ceil(25 * (medalInReach(targets, run)?.left ?? 0)) * 4),
    [targets],
  );
  const target = targets.find((each) => each.medal === medal);
  if (!target) return null;
  return (
    <Item name="medal">
      <AwardIcon award={target.medal} label={t.goals.medals[target.medal]} />
      <span className="drain" data-award={medal}>
        <small>
          {rules.clock === 'turns'
            ? stepsBy(rules, target.timeMs)
            : minutesAndSeconds(Math.floor(target.timeMs / 1000))}
        </small>
        <Bar key={medal} store={store} read={read} />
      </span>
    </Item>
  );
}

function GapItem({ store, rival }: { store: PlayStore; rival: Rival }) {
  const run = useStore(store, (play) => play.run);
  const gap = useMemo(() => new Gap(run, rival), [run, rival]);
  const read = useCallback(() => {
    const gapMs = gap.read();
    return gapMs === undefined ? '' : gapText(run.start.board.rules, gapMs);
  }, [gap, run]);
  const state = useStore(store, () => {
    const gapMs = gap.read();
    return !gapMs ? 'level' : gapMs < 0 ? 'ahead' : 'behind';
  });
  return (
    <Item name="gap" state={state}>
      <Flag />
      <Figure key={state} store={store} read={read} testId="gap" />
    </Item>
  );
}

export function GapToRival({ store }: { store: PlayStore }) {
  const rival = useStore(store, (play) => play.rival);
  return rival instanceof Rival && <GapItem store={store} rival={rival} />;
}
