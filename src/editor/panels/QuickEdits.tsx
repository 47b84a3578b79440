import { useMessages } from '../../ui/language/messages';
import { useState, type FormEvent } from 'react';
import { toast } from '../../ui/widgets/toasts';
import { COMMANDS, stampPiece } from '../commands/commands';
import { wallWord } from '../edits/stencils';
import type { Session } from '../state/session';
import { CommandButtons } from './CommandButtons';

export function QuickEdits({ session }: { session: Session }) {
  const { quickEdits, commands } = useMessages().editor;
  const [word, setWord] = useState('');
  function stampWord(event: FormEvent) {
    event.preventDefault();
    const piece = wallWord(word);
    if (typeof piece === 'string') toast(quickEdits.noLetter(piece));
    else stampPiece(session, piece);
  }
  return (
    <>
      <h2>{commands.groups.quickEdits}</h2>
      <div className="quick-edits">
        <CommandButtons session={session} commands={COMMANDS.quickEdits} className="" />
      </div>
      <form className="row" onSubmit={stampWord}>
        <input
          aria-label={quickEdits.word}
          placeholder={quickEdits.wordPlaceholder}
          maxLength={60}
          value={word}
          onChange={(event) => setWord(event.target.value)}
        />
        <button className="fixed" disabled={word.trim() === ''}>
          {quickEdits.stamp}
        </button>
      </form>
    </>
  );
}
