import { Check, Flame, Infinity as InfinityIcon, Pencil } from 'lucide-react';
import { useMemo } from 'react';
import { SKETCH } from '../../game/campaign/demonstration';
import { dailyChase } from '../../game/daily/chase';
import { numberOf } from '../../game/daily/days';
import { DAILY_KINDS, dailyKey, streaksOf } from '../../game/daily/record';
import { twistOf } from '../../game/daily/twists';
import { Tile } from '../../game/level/tiles';
import { Thumbnail } from '../board/Thumbnail';
import { TileIcon } from '../board/TileIcon';
import { DAILY_FRAGMENT } from '../daily/addresses';
import { useToday } from '../daily/today';
import { useDailyRecords } from '../daily/useDailyRecords';
import { useEndlessBest } from '../endless/useEndlessBest';
import { useMessages } from '../language/messages';
import { openDialog } from '../widgets/dialogs';
import './modeCards.css';

function DailyCard() {
  const { daily, home } = useMessages();
  const today = useToday();
  const records = useDailyRecords();
  const chase = useMemo(() => dailyChase(today), [today]);
  const { streak } = streaksOf(records, today);
  const isDone = DAILY_KINDS.every((kind) => records.get(dailyKey(today, kind))?.won);
  return (
    <a className="mode" href={DAILY_FRAGMENT}>
      <span className="mode-art">
        <Thumbnail draft={chase} across={130} />
        {isDone && <Check role="img" aria-label={home.dailyDone} />}
      </span>
      <b>{daily.heading(numberOf(today))}</b>
      <span className="hint">
        {streak > 0 && <Flame />}
        {streak > 0 ? daily.streakOf(streak) : daily.twists[twistOf(today)].name}
      </span>
      <span className="hint roomy-only">{home.dailyIdea}</span>
    </a>
  );
}

const PURSUERS = [Tile.chaser, Tile.ambusher, Tile.flanker];

function EndlessCard() {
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

function MakeCard() {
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

/** What there is to do besides the campaign. */
export const ModeCards = () => (
  <div className="modes">
    <DailyCard />
    <EndlessCard />
    <MakeCard />
  </div>
);
