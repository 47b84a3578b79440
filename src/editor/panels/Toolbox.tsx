import { useStore } from 'zustand';
import { Tile } from '../../game/level/tiles';
import { TileIcon } from '../../ui/board/TileIcon';
import { useMessages } from '../../ui/language/messages';
import { COMMANDS } from '../commands/commands';
import { blurIfClicked } from '../commands/focus';
import type { Session } from '../state/session';
import type { ToolboxPage } from '../state/toolSlice';
import { BRUSH_GROUPS } from './brushes';
import { CommandButtons } from './CommandButtons';
import { Palette } from './Palette';

const TOOLS = [...COMMANDS.tools, ...COMMANDS.mirror];
const PAGES: readonly ToolboxPage[] = [...BRUSH_GROUPS, 'tools'];
const EMBLEMS = { basics: Tile.wall, ghosts: Tile.ambusher, gadgets: Tile.key };

/** The tools' tab shows which of them are on, since on a phone their page is often shut. */
function ToolsInUse({ session }: { session: Session }) {
  const ids = useStore(session.store, (state) =>
    TOOLS.filter(({ isOn }) => isOn?.(state))
      .map(({ id }) => id)
      .join(),
  ).split(',');
  return TOOLS.map(({ id, icon: Icon }) => ids.includes(id) && <Icon key={id} />);
}

/** A wide window always shows the basics and the tools. A phone shows one page at a time. */
export function Toolbox({ session }: { session: Session }) {
  const t = useMessages();
  const { store } = session;
  const open = useStore(store, ({ page }) => page);
  return (
    <div className="toolbox" data-page={open}>
      <Palette store={store} group="basics" />
      <div className="toolbox-tabs">
        {PAGES.map((page) => (
          <button
            key={page}
            className="quiet"
            data-page={page}
            aria-expanded={page === open}
            onClick={(event) => {
              blurIfClicked(event);
              store.getState().openPage(page === open ? 'basics' : page);
            }}
          >
            {page === 'tools' ? (
              <ToolsInUse session={session} />
            ) : (
              <TileIcon tile={EMBLEMS[page]} size={18} />
            )}
            {t.editor.palette.pages[page]}
          </button>
        ))}
      </div>
      {(open === 'ghosts' || open === 'gadgets') && <Palette store={store} group={open} />}
      <div className="tools" role="group" aria-label={t.editor.commands.groups.tools}>
        <CommandButtons session={session} commands={TOOLS} className="tile quiet" />
      </div>
    </div>
  );
}
