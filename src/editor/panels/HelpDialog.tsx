import { PALETTE, Tile, VISIBLE_FLOOR } from '../../game/level/tiles';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import { Dialog } from '../../ui/widgets/Dialog';
import { COMMANDS, keysLabel, type Command } from '../commands/commands';

interface Entry {
  readonly what: string;
  readonly how: string;
  /** `how` is what is written on a key, which a page translator must leave alone. */
  readonly isKey?: boolean;
}

function sectionsOf(t: Messages): { id: string; heading: string; entries: Entry[] }[] {
  const { commands, help } = t.editor;
  const shortcutOf = ({ id, keys }: Command): Entry[] =>
    keys ? [{ what: commands.names[id].label, how: keysLabel(keys[0]), isKey: true }] : [];
  return [
    ...(Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]).map((id) => ({
      id,
      heading: commands.groups[id],
      entries: COMMANDS[id].flatMap(shortcutOf),
    })),
    ...(['pointer', 'cursor'] as const).map((id) => ({
      id,
      heading: help[id].heading,
      entries: Object.values(help[id].entries),
    })),
    {
      id: 'tiles',
      heading: help.typeToPaint,
      entries: PALETTE.map(({ tile, name, char }) => ({
        what: t.game.tiles[name],
        how: tile === Tile.floor ? help.spaceOr(VISIBLE_FLOOR) : char,
        isKey: tile !== Tile.floor,
      })),
    },
  ].filter(({ entries }) => entries.length > 0);
}

export default function HelpDialog() {
  const t = useMessages();
  const { help } = t.editor;
  return (
    <Dialog title={help.title} wide>
      <div className="help" tabIndex={0} role="group" aria-label={help.shortcuts}>
        {sectionsOf(t).map(({ id, heading, entries }) => (
          <section key={id}>
            <h3>{heading}</h3>
            <dl>
              {entries.map(({ what, how, isKey }, at) => (
                <div key={at}>
                  <dt>{what}</dt>
                  <dd>
                    <kbd translate={isKey ? 'no' : undefined}>{how}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="hint">{help.otherScripts}</p>
    </Dialog>
  );
}
