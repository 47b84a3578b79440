import { isPortal, PALETTE, Tile } from '../../game/level/tiles';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import { Dialog } from '../../ui/widgets/Dialog';
import { COMMANDS, type Command } from '../commands/commands';
import { describeCommand, keysLabel } from '../commands/commandWords';
import { keystrokeOfTile } from '../commands/tileKeys';
import { BRUSH_GROUPS, brushesIn, brushOf, describeBrush } from './brushes';
import { Swatch } from './Palette';
import './help.css';

interface Entry {
  readonly what: string;
  readonly how: string;
  /** `how` is what is written on a key, which a page translator must leave alone. */
  readonly isKey?: boolean;
  readonly help?: string;
  readonly tile?: Tile;
}

function brushEntry(t: Messages, tile: Tile): Entry {
  const { label, help } = describeBrush(t, tile);
  const keys = PALETTE.filter((info) => brushOf(info.tile) === tile).map((info) =>
    keystrokeOfTile(info.tile),
  );
  const entry = { what: label, help, tile };
  if (tile === Tile.floor) return { ...entry, how: t.editor.help.spaceOr(keys[0]) };
  return {
    ...entry,
    how: isPortal(tile) ? `${keys[0]}–${keys.at(-1)}` : keys.join(' '),
    isKey: true,
  };
}

function sectionsOf(t: Messages): { id: string; heading: string; entries: Entry[] }[] {
  const { commands, help, palette } = t.editor;
  const shortcutOf = ({ id, keys }: Command): Entry[] => {
    const words = describeCommand(t, id);
    return keys
      ? [{ what: words.label, help: words.help, how: keysLabel(keys[0]), isKey: true }]
      : [];
  };
  return [
    ...BRUSH_GROUPS.map((id) => ({
      id,
      heading: palette.pages[id],
      entries: brushesIn(id).map((tile) => brushEntry(t, tile)),
    })),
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
              {entries.map(({ what, how, isKey, help: line, tile }, at) => (
                <div key={at}>
                  <dt>
                    {tile !== undefined && <Swatch tile={tile} size={20} />}
                    {what}
                  </dt>
                  <dd>
                    <kbd translate={isKey ? 'no' : undefined}>{how}</kbd>
                  </dd>
                  {line && <dd className="hint">{line}</dd>}
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="hint">{t.game.sentences([help.typeToPaint, help.otherScripts])}</p>
    </Dialog>
  );
}
