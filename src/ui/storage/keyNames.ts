import * as v from 'valibot';
import { StoredMap } from './storedMap';

/** What each place on this keyboard types, where that is not what a US keyboard does. */
export const keyNames = new StoredMap('keyNames', v.string());
