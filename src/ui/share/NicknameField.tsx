import type { KeyboardEvent } from 'react';
import type { Shared } from '../../game/link/code';
import { NICKNAME_LENGTH } from '../../game/link/nickname';
import { isComposing } from '../input/focus';
import { useMessages } from '../language/messages';
import { changeSettings, useSettings } from '../storage/settings';

/** Done puts a phone's keyboard away, and leaves Send or Copy one press further. */
function finishOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
  event.preventDefault();
  event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('button[data-first]')?.focus();
}

/**
 * The name that travels with runs. It is a setting, so it is typed only once. A pack's results go
 * into a table, where a row with no name is little use, so there it is asked for first.
 */
export function NicknameField({ shared }: { shared: Shared }) {
  const isForTable = shared.kind === 'pack';
  const t = useMessages();
  const { nickname, saved } = useSettings();
  return (
    <label className="share-nickname">
      {t.share.nickname}
      <input
        dir="auto"
        autoComplete="nickname"
        enterKeyHint="done"
        placeholder={isForTable ? t.share.whoFrom : t.share.optional}
        data-first={(isForTable && nickname === '') || undefined}
        maxLength={NICKNAME_LENGTH}
        value={nickname}
        onKeyDown={finishOnEnter}
        onChange={(event) => changeSettings({ nickname: event.target.value })}
      />
      {!saved && <span className="tag">{t.library.notSaved}</span>}
    </label>
  );
}
