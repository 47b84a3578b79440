import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { reloadWithUpdate } from '../navigation/updates';
import { Notice } from '../shell/Notice';

export default function Refusal({ problem }: { problem: Problem }) {
  const t = useMessages();
  return (
    <Notice title={t.share.received.refused}>
      <p role="alert">{describeProblem(t, problem)}</p>
      {problem.code === 'newer-link' ? (
        <button className="primary" onClick={reloadWithUpdate}>
          {t.share.received.update}
        </button>
      ) : (
        !isEmbedded && (
          <a className="button" href="#campaign">
            {t.share.received.playCampaign}
          </a>
        )
      )}
    </Notice>
  );
}
