import { useMessages } from '../../ui/language/messages';
import { useState, type FormEvent } from 'react';
import { toast } from '../../ui/widgets/toasts';
import { COMMANDS, stampPiece } from '../commands/commands';
import { wallWord } from '../edits/stencils';
import type { Session } from '../state/session';
import { CommandButtons } from './CommandButtons';

export function JobsPanel({ session }: { session: Session }) {
  const { jobs } = useMessages().editor;
  const [word, setWord] = useState('');
  function stampWord(event: FormEvent) {
    event.preventDefault();
    const piece = wallWord(word);
    if (typeof piece === 'string') toast(jobs.noLetter(piece));
    else stampPiece(session, piece);
  }
  return (
    <div className="stack">
      <div className="jobs">
        <CommandButtons session={session} commands={COMMANDS.jobs} className="" />
      </div>
      <form className="row" onSubmit={stampWord}>
        <input
          aria-label={jobs.word}
          placeholder={jobs.wordPlaceholder}
          maxLength={60}
          value={word}
          onChange={(event) => setWord(event.target.value)}
        />
        <button className="fixed" disabled={word.trim() === ''}>
          {jobs.stamp}
        </button>
      </form>
    </div>
  );
}
