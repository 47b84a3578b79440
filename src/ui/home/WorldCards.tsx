import { Thumbnail } from '../board/Thumbnail';
import type { WorldStanding } from '../campaign/standing';
import { useMessages } from '../language/messages';
import { campaignFragment } from '../navigation/addresses';
import './worldCards.css';

function WorldCard({ world: { id, mazes, cleared, style } }: { world: WorldStanding }) {
  const { home, campaign } = useMessages();
  const finale = mazes.at(-1);
  return (
    <a href={campaignFragment(id)} style={style}>
      {finale && <Thumbnail draft={finale.draft} across={120} />}
      <b>{campaign.worlds[id].name}</b>
      <span className="pips" role="img" aria-label={home.cleared(cleared, mazes.length)}>
        {mazes.map((maze) => (
          <i key={maze.id} data-cleared={maze.isCleared} />
        ))}
      </span>
    </a>
  );
}

/** Each opens the map at its world. */
export function WorldCards({ worlds }: { worlds: readonly WorldStanding[] }) {
  return (
    <nav className="worlds" aria-label={useMessages().home.worlds}>
      {worlds.map((world) => (
        <WorldCard key={world.id} world={world} />
      ))}
    </nav>
  );
}
