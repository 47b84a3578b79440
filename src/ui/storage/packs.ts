import * as v from 'valibot';
import { StoredMap } from './storedMap';

const PackSchema = v.object({ name: v.string(), mazeIds: v.array(v.string()) });

export type Pack = v.InferOutput<typeof PackSchema>;

export const packs = new StoredMap('pack', PackSchema);
