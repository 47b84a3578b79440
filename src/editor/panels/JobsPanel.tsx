import { useState, type FormEvent } from 'react';
import { character } from '../../messages/en/grammar';
import { toast } from '../../ui/widgets/toasts';
import { COMMANDS, stampPiece } from '../commands';
import { wallWord } from '../edits/stencils';
import type { Session } from '../state/session';
import { CommandButtons } from './CommandButtons';

export function JobsPanel({ session }: { session: Session }) {
  const [word, setWord] = useState('');
  function stampWord(event: FormEvent) {
    event.preventDefault();
    const piece = wallWord(word);
    if (typeof piece === 'string')
      toast(`There is no wall letter for ${character(piece)}. Use A to Z, digits and ! ? + - .`);
    else stampPiece(session, piece);
  }
  return (
    <div className="stack">
      <div className="jobs">
        <CommandButtons session={session} commands={COMMANDS.Jobs} className="" />
      </div>
      <form className="row" onSubmit={stampWord}>
        <input
          aria-label="Word in wall letters"
          placeholder="A word in walls"
          maxLength={60}
          value={word}
          onChange={(event) => setWord(event.target.value)}
        />
        <button className="fixed" disabled={word.trim() === ''}>
          Stamp
        </button>
      </form>
    </div>
  );
}
