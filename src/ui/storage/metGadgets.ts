import * as v from 'valibot';
import { StoredMap } from './storedMap';

/** The gadgets whose hints have been shown in this browser, by name. */
export const metGadgets = new StoredMap('met', v.literal(true));
