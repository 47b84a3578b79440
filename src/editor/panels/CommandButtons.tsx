import { useStore } from 'zustand';
import { useMessages } from '../../ui/language/messages';
import type { Command } from '../commands/commands';
import { describeCommand, keysLabel } from '../commands/commandWords';
import { blurIfClicked } from '../commands/focus';
import type { Session } from '../state/session';

interface Props {
  readonly session: Session;
  readonly command: Command;
  /** With a class, the label is written beside the icon. */
  readonly className?: string;
}

export function CommandButton({ session, command, className }: Props) {
  const { id, icon: Icon, keys } = command;
  const t = useMessages();
  const { label, caption, help } = describeCommand(t, id);
  const named = keys && t.editor.commands.withKeys(label, keysLabel(keys[0]));
  const isOn = useStore(session.store, (state) => command.isOn?.(state));
  const applies = useStore(session.store, (state) => command.applies?.(state) ?? true);
  return (
    <button
      className={className ?? 'icon quiet'}
      data-command={id}
      aria-label={label}
      aria-pressed={isOn}
      title={help ? `${named ?? label}\n${help}` : named}
      disabled={!applies}
      onClick={(event) => {
        blurIfClicked(event);
        command.run(session);
      }}
    >
      <Icon />
      {className !== undefined && <span>{caption}</span>}
    </button>
  );
}

export function CommandButtons({
  commands,
  ...rest
}: Omit<Props, 'command'> & { commands: readonly Command[] }) {
  return commands.map((command) => <CommandButton key={command.id} command={command} {...rest} />);
}
