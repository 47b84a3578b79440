import { Play } from 'lucide-react';
import { Thumbnail } from '../board/Thumbnail';
import { useCampaignStanding, type WorldStanding } from '../campaign/standing';
import { useMessages } from '../language/messages';
import { campaignFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { Demonstration } from './Demonstration';
import { DailyCard, EndlessCard, MakeCard } from './ModeCards';
import { useQuickStart } from './useQuickStart';
import './home.css';

export default function HomeScreen() {
  const { home, campaign } = useMessages();
  const { worlds, next } = useCampaignStanding();
  const fragment = campaignFragment(next.id);
  const hasBegun = next.id !== worlds[0].mazes[0].id || worlds.some(({ cleared }) => cleared > 0);
  usePageTitle(home.title);
  useQuickStart(fragment);
  return (
    <div className="screen home-screen">
      <TopBar />
      <main className="home">
        <Demonstration />
        <div className="pitch">
          <h1>{home.slogan}</h1>
          <p>{home.pitch}</p>
          <button
            className="primary continue"
            aria-label={hasBegun ? home.continue : home.play}
            aria-describedby="next-maze"
            onClick={() => navigate(fragment)}
          >
            <Play />
            <b>{hasBegun ? home.continue : home.play}</b>
            <span id="next-maze">
              {home.nextMaze(campaign.worlds[next.world].name, campaign.mazes[next.id].name)}
            </span>
          </button>
          <p className="hint with-keys">{home.quickStart}</p>
        </div>
        <div className="modes">
          <DailyCard />
          <EndlessCard />
          <MakeCard />
        </div>
        <nav className="worlds" aria-label={home.worlds}>
          {worlds.map((world) => (
            <WorldCard key={world.id} world={world} />
          ))}
        </nav>
      </main>
    </div>
  );
}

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
