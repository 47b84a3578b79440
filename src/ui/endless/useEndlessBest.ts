import type { EndlessBest } from '../../game/endless/run';
import { ENDLESS, endlessBests } from '../storage/endless';
import { useStored } from '../storage/storedMap';

export const useEndlessBest = (): EndlessBest | undefined => useStored(endlessBests, ENDLESS)[0];
