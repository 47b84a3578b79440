import type { Draft } from '../level/draft';
import { readLevelText } from '../text/read';
import { MAZE_TEXTS } from './mazes';

export type CampaignMazeId = keyof typeof MAZE_TEXTS;

/** In the order of play. */
export const CAMPAIGN_IDS = Object.keys(MAZE_TEXTS) as readonly CampaignMazeId[];

export function campaignMazes(nameOf: (id: CampaignMazeId) => string = () => ''): Draft[] {
  return CAMPAIGN_IDS.map((id) => {
    const read = readLevelText(MAZE_TEXTS[id]);
    if (!read.ok) throw new Error(`${id}: ${read.problem.code}`);
    return { ...read.draft, name: nameOf(id) };
  });
}
