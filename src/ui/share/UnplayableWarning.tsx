import { TriangleAlert, Wrench } from 'lucide-react';
import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { Dialog } from '../widgets/Dialog';
import { closeDialog, openDialog, type DialogData } from '../widgets/dialogs';

const MOST_SHOWN = 8;

export interface Fault {
  /** Which maze has it, counted from 1. */
  readonly position: number;
  readonly problem: Problem;
}

type Props = DialogData['share'] & {
  readonly faults: readonly Fault[];
  readonly onProceed: () => void;
};

export function UnplayableWarning({ shared, fix, showProblems, faults, onProceed }: Props) {
  const t = useMessages();
  const words = t.share.warning;
  const isPack = shared.kind === 'pack';
  const describe = ({ position, problem }: Fault) =>
    isPack ? words.inMaze(position, describeProblem(t, problem)) : describeProblem(t, problem);
  return (
    <Dialog title={isPack ? words.packTitle : words.mazeTitle}>
      <ul className="plain">
        {faults.slice(0, MOST_SHOWN).map((fault, at) => (
          <li key={at} className="finding bad">
            <TriangleAlert /> <span>{describe(fault)}</span>
          </li>
        ))}
      </ul>
      {fix ? (
        <div className="share-fix">
          <Thumbnail draft={fix.draft} />
          <p className="hint">{words.fixed}</p>
        </div>
      ) : (
        <p className="hint">{isPack ? words.packOutcome : words.mazeOutcome}</p>
      )}
      <div className="row share-ways-on">
        {fix && (
          <button
            className="primary"
            data-first
            onClick={() => {
              fix.apply();
              openDialog('share', { shared: { kind: 'maze', draft: fix.draft } });
            }}
          >
            <Wrench /> {words.fix}
          </button>
        )}
        <button
          className={fix ? undefined : 'primary'}
          data-first
          onClick={() => {
            closeDialog();
            showProblems?.();
          }}
        >
          {showProblems ? words.showProblems : words.cancel}
        </button>
        <button onClick={onProceed}>{words.proceed}</button>
      </div>
    </Dialog>
  );
}
