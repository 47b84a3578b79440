import type { Messages } from '../../messages/types';

/** A command has an id only once its words exist. */
export type CommandId = keyof Messages['editor']['commands']['names'];

/** A command's name, the short form that goes under its icon, and its line of help if it has one. */
export function describeCommand(
  t: Messages,
  id: CommandId,
): { label: string; caption: string; help?: string } {
  const words: { label: string; caption?: string; help?: string } = t.editor.commands.names[id];
  return { caption: words.label, ...words };
}

export const keysLabel = (keys: string): string =>
  keys
    .replace('$mod', /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl')
    .replace('Escape', 'Esc');
