import { useState } from 'react';
import { campaignMazes, LESSONS } from '../../game/campaign/campaign';
import { PackScreen } from './PackScreen';

export function HomeScreen() {
  const [drafts] = useState(campaignMazes);
  return <PackScreen progressKey="campaign" name="Campaign" drafts={drafts} lessons={LESSONS} />;
}
