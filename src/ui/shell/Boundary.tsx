import { Component, type ReactNode } from 'react';
import { create } from 'zustand';
import { useEarlyMessages } from '../language/earlyMessages';
import { reloadWithUpdate } from '../navigation/updates';
import { Dialog } from '../widgets/Dialog';
import { BareNotice } from './BareNotice';
import { LoadError } from './onDemand';

/** Saves the work that a crashed screen held. */
export const useRescue = create<{ download?: () => void }>(() => ({}));

const RELOADED_AT = 'mazemunch:reloadedAt';
const RELOAD_GAP_MS = 30_000;

/** After an update a tab's old files may be gone. One reload fetches the new ones; a second would loop. */
async function reloadOnce(): Promise<void> {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_GAP_MS) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    const { href } = location;
    // With no connection, a reload would lead to the browser's own error page.
    await fetch(href, { cache: 'no-cache' });
    if (location.href === href) reloadWithUpdate();
  } catch {
    // Without storage a loop cannot be ruled out. Either way, the Reload button is left to do it.
  }
}

interface Props {
  readonly children: ReactNode;
  /** A dialog fails in a dialog, and never reloads the game or the draft behind it unasked. */
  readonly inDialog?: boolean;
}

function Failure({ failure, inDialog }: { failure: Error; inDialog?: boolean }) {
  const { broken, reload } = useEarlyMessages().shell;
  const { download } = useRescue();
  const Frame = inDialog ? Dialog : BareNotice;
  return (
    <Frame title={broken.title}>
      <p role="alert">{failure instanceof LoadError ? broken.notLoaded : broken.crashed}</p>
      <div className="row">
        <button className="primary" onClick={reloadWithUpdate}>
          {reload}
        </button>
        {download && (
          <button data-once onClick={download}>
            {broken.download}
          </button>
        )}
      </div>
    </Frame>
  );
}

export class Boundary extends Component<Props, { failure?: Error }> {
  override state: { failure?: Error } = {};

  static getDerivedStateFromError(failure: Error) {
    return { failure };
  }

  override componentDidCatch(failure: Error): void {
    if (failure instanceof LoadError && !this.props.inDialog) void reloadOnce();
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? (
      <Failure failure={failure} inDialog={this.props.inDialog} />
    ) : (
      this.props.children
    );
  }
}
