import { useState } from 'react';
import { campaignMazes, LESSONS } from '../../game/campaign/campaign';
import { PackScreen } from './PackScreen';

export default function HomeScreen() {
  const [drafts] = useState(campaignMazes);
  return (
    <PackScreen
      progressKey="campaign"
      name="Campaign"
      drafts={drafts}
      lessons={LESSONS}
      footnote="Or paint a maze of your own: Mazemunch proves that it can be beaten while you draw, and turns it into a short link."
    />
  );
}
