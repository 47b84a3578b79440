import { Check, Flame, Infinity as InfinityIcon, Pencil } from 'lucide-react';
import { SKETCH } from '../../game/campaign/demonstration';
import { Thumbnail } from '../board/Thumbnail';
import { TileIcon } from '../board/TileIcon';
import { Tile } from '../../game/level/tiles';
import { useDailyStanding } from '../daily/standing';
import { useEndlessBest } from '../endless/best';
import { useMessages } from '../language/messages';
import { openDialog } from '../widgets/dialogs';

export function DailyCard() {
  const { daily, home } = useMessages();
  const { number, twist, chase, chaseWon, puzzleWon, streak } = useDailyStanding();
  return (
    <a className="mode" href="#daily">
      <span className="mode-art">
        <Thumbnail draft={chase} across={130} />
        {chaseWon && puzzleWon && <Check role="img" aria-label={home.dailyDone} />}
      </span>
      <b>{daily.heading(number)}</b>
      <span className="hint">
        {streak > 0 && <Flame />}
        {streak > 0 ? daily.streakOf(streak) : daily.twists[twist].name}
      </span>
      <span className="hint roomy-only">{home.dailyIdea}</span>
    </a>
  );
}

const PURSUERS = [Tile.chaser, Tile.ambusher, Tile.flanker];

export function EndlessCard() {
  const { endless, home } = useMessages();
  const best = useEndlessBest();
  return (
    <a className="mode" href="#endless">
      <span className="mode-art endless-art">
        <InfinityIcon />
        <span>
          {[...PURSUERS, Tile.player].map((tile) => (
            <TileIcon key={tile} tile={tile} size={24} />
          ))}
        </span>
      </span>
      <b>{endless.title}</b>
      <span className="hint">{best ? home.highScore(best.score) : home.endlessInShort}</span>
      <span className="hint roomy-only">{home.endlessIdea}</span>
    </a>
  );
}

export function MakeCard() {
  const { home } = useMessages();
  return (
    <button className="mode" onClick={() => openDialog('newMaze')}>
      <span className="mode-art">
        <Thumbnail draft={SKETCH} across={130} />
        <Pencil />
      </span>
      <b>{home.make}</b>
      <span className="hint">{home.makeInShort}</span>
      <span className="hint roomy-only">{home.makeIdea}</span>
    </button>
  );
}
