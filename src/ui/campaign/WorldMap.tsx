import { Check, Puzzle } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type { CampaignMazeId } from '../../game/campaign/campaign';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { campaignFragment, mapFragment } from '../navigation/addresses';
import { renameScreen } from '../navigation/route';
import { AwardIcon } from '../play/AwardIcon';
import { Awards } from '../play/Awards';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { useCampaignStanding, type WorldStanding } from './standing';
import { useMapSteering } from './useMapSteering';
import './map.css';

/** Opens at the world named, and there at the maze named, or else the next to play. */
export function WorldMap({ worldId, mazeId }: { worldId?: string; mazeId?: string }) {
  const words = useMessages().campaign;
  const { worlds, next } = useCampaignStanding();
  const map = useRef<HTMLElement>(null);
  usePageTitle(words.name);
  useMapSteering(map);
  const [opensAt] = useState(() => {
    const ids = worlds.find(({ id }) => id === worldId)?.mazes.map(({ id }) => id) ?? [next.id];
    return ids.find((id) => id === mazeId) ?? (ids.includes(next.id) ? next.id : ids[0]);
  });
  useLayoutEffect(() => {
    const link = map.current?.querySelector<HTMLElement>(`[href="${campaignFragment(opensAt)}"]`);
    link?.closest('section')?.scrollIntoView();
    link?.scrollIntoView({ block: 'nearest' });
    link?.focus();
  }, [opensAt]);
  return (
    <div className="screen">
      <TopBar />
      <main ref={map} className="world-map">
        <h1 className="unseen">{words.name}</h1>
        {worlds.map((world, at) => (
          <WorldSection key={world.id} world={world} number={at + 1} next={next.id} />
        ))}
      </main>
    </div>
  );
}

interface SectionProps {
  readonly world: WorldStanding;
  readonly number: number;
  readonly next: CampaignMazeId;
}

function WorldSection({ world, number, next }: SectionProps) {
  const t = useMessages();
  const words = t.campaign;
  const { name, idea } = words.worlds[world.id];
  const count = world.mazes.length;
  return (
    <section style={world.style} aria-label={name}>
      <header>
        <div>
          <p className="hint">{words.worldNumber(number)}</p>
          <h2>{name}</h2>
          <p className="hint">{idea}</p>
        </div>
        <ul className="world-totals">
          <li>
            <Check role="img" aria-label={t.goals.cleared} /> {world.cleared}/{count}
          </li>
          <li>
            <AwardIcon award="gold" label={t.goals.medals.gold} /> {world.golds}/{count}
          </li>
          <li>
            <AwardIcon award="star" label={t.goals.star} /> {world.stars}/{world.mostStars}
          </li>
        </ul>
      </header>
      <ol>
        {world.mazes.map(({ id, draft, best, isCleared }, stage) => (
          <li key={id} data-cleared={isCleared}>
            <a
              href={campaignFragment(id)}
              aria-current={id === next ? 'step' : undefined}
              // So that Back returns to this place on the map.
              onClick={() => renameScreen(mapFragment(world.id, id))}
            >
              <span className="stop">
                {stage + 1}
                {id === next && <img src="sprites/player.svg" alt="" width="30" height="30" />}
              </span>
              <Thumbnail draft={draft} across={130} />
              <b>
                {draft.rules.clock === 'turns' && <Puzzle role="img" aria-label={words.puzzle} />}
                {words.mazes[id].name}
              </b>
              <Awards best={best} rules={draft.rules} isCleared={isCleared} />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
