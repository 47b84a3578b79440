import { Play } from 'lucide-react';
import { useCampaignStanding } from '../campaign/standing';
import { useMessages } from '../language/messages';
import { campaignFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { Demonstration } from './Demonstration';
import { ModeCards } from './ModeCards';
import { useQuickStart } from './useQuickStart';
import { WorldCards } from './WorldCards';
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
        <ModeCards />
        <WorldCards worlds={worlds} />
      </main>
    </div>
  );
}
