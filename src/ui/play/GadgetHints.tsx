import { useMemo } from 'react';
import { gadgetsIn } from '../../game/level/census';
import type { LevelMap } from '../../game/level/levelMap';
import { TILES, type Gadget } from '../../game/level/tiles';
import { TileIcon } from '../board/TileIcon';
import { useEarlyMessages } from '../language/earlyMessages';
import type { PlayStore } from './playState';
import { useGadgetHint } from './useGadgetHint';

/** Each gadget in a maze, with the first of its tiles that the maze has. */
function iconsIn(level: LevelMap) {
  return gadgetsIn(level).map((gadget): [Gadget, (typeof TILES)[number]] => [
    gadget,
    TILES.filter((info) => info.gadget === gadget && level.cells.includes(info.tile))[0],
  ]);
}

interface Props {
  readonly store: PlayStore;
  readonly level: LevelMap;
  readonly inPlay: boolean;
}

/** The maze's gadgets in a row, and a line about one of them. In play, only the line. */
export function GadgetHints({ store, level, inPlay }: Props) {
  const t = useEarlyMessages();
  const icons = useMemo(() => iconsIn(level), [level]);
  const gadgets = useMemo(() => icons.map(([gadget]) => gadget), [icons]);
  const { shown, isNew, show } = useGadgetHint(store, gadgets);
  if (icons.length === 0) return null;
  const words = t.game.gadgets;
  if (inPlay) {
    const tile = icons.find(([gadget]) => gadget === shown)?.[1].tile;
    return (
      <p className="gadget-hint" aria-live="polite">
        {tile !== undefined && <TileIcon tile={tile} />}
        {shown && words[shown].hint}
      </p>
    );
  }
  return (
    <div className="gadget-hints" role="group" aria-label={t.play.gadgets.label}>
      <div>
        {icons.map(([gadget, { tile }]) => (
          <button
            key={gadget}
            className="quiet"
            aria-label={words[gadget].name}
            title={words[gadget].name}
            aria-pressed={gadget === shown}
            data-new={isNew(gadget)}
            onClick={() => show(gadget)}
          >
            <TileIcon tile={tile} />
          </button>
        ))}
      </div>
      <p aria-live="polite" className={shown ? undefined : 'hint'}>
        {shown ? words[shown].hint : t.play.gadgets.choose}
      </p>
    </div>
  );
}
