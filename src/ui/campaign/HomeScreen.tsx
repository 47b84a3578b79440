import { useMemo } from 'react';
import { CAMPAIGN_IDS, campaignMazes } from '../../game/campaign/campaign';
import { useMessages } from '../language/messages';
import { PackScreen } from './PackScreen';

export default function HomeScreen() {
  const { name, mazes, footnote } = useMessages().campaign;
  const drafts = useMemo(() => campaignMazes((id) => mazes[id].name), [mazes]);
  return (
    <PackScreen
      progressKey="campaign"
      name={name}
      drafts={drafts}
      lessons={CAMPAIGN_IDS.map((id) => mazes[id].lesson)}
      footnote={footnote}
    />
  );
}
