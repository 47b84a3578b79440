import { TILES, VISIBLE_FLOOR } from '../../game/level/tiles';
import { messages } from '../../ui/language/messages';
import { Dialog } from '../../ui/widgets/Dialog';
import { COMMANDS, keysLabel, type Command } from '../commands';

type Entry = readonly [what: string, how: string];

const BY_HAND: Record<string, Entry[]> = {
  Pointer: [
    ['Erase', 'Right-click'],
    ['Shape without dragging', 'Click, click'],
    ['Pan', 'Scroll, two fingers'],
    ['Zoom', 'Pinch, Ctrl+scroll'],
    ['Resize', 'Drag an edge’s handle'],
  ],
  Cursor: [
    ['Move', 'Arrows'],
    ['Pencil', 'Type a tile'],
    ['Click, for other tools', 'Space'],
    ['Move the selection', 'Shift+arrows'],
  ],
  'Type to paint': TILES.map(({ name, char }) => [
    messages().game.tiles[name],
    char.replace(' ', `Space, ${VISIBLE_FLOOR}`),
  ]),
};

export default function HelpDialog() {
  const keyed = Object.entries<readonly Command[]>(COMMANDS).map(
    ([group, commands]): [string, Entry[]] => [
      group,
      commands.flatMap(({ label, keys }): Entry[] => (keys ? [[label, keysLabel(keys[0])]] : [])),
    ],
  );
  return (
    <Dialog title="Keys and gestures" wide>
      <div className="help" tabIndex={0} role="group" aria-label="Shortcuts">
        {[...keyed, ...Object.entries(BY_HAND)]
          .filter(([, entries]) => entries.length > 0)
          .map(([group, entries]) => (
            <section key={group}>
              <h3>{group}</h3>
              <dl>
                {entries.map(([what, how]) => (
                  <div key={what}>
                    <dt>{what}</dt>
                    <dd>
                      <kbd translate={/[a-z]{2}/.test(how) ? undefined : 'no'}>{how}</kbd>
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
      </div>
      <p className="hint">
        With a layout for another script, such as Russian or Zhuyin, the keys are where a US
        keyboard has them.
      </p>
    </Dialog>
  );
}
