import { answerTo, transact } from '../../shell/storage/database.ts';
import { MEGABYTE, pack, unpack } from '../../shell/storage/packing.ts';
import { type Ghost, readGhost } from './ghost.ts';

/** A database of its own, since the one for imported levels can gain no store without locking older pages out. */
const GHOSTS = { database: 'ashfall-ascent/ascent/ghosts', store: 'ghosts' };

const LARGEST_UNPACKED = 2 * MEGABYTE;

/** `slot` counts from 0. */
interface Place {
  slot: number;
  level: string;
}

// The best ghost of each level in each slot. Storage that is full or forbidden costs a ghost, and nothing else.

export async function fetchGhost({ slot, level }: Place): Promise<Ghost | undefined> {
  const packed: unknown = await transact(GHOSTS, 'readonly', (store) => answerTo(store.get([slot, level])));
  const unpacked = packed instanceof Uint8Array && unpack(packed, LARGEST_UNPACKED);
  const ghost = unpacked && 'data' in unpacked ? readGhost(unpacked.data) : undefined;
  return typeof ghost === 'object' ? ghost : undefined;
}

export async function keepGhost({ slot, level }: Place, ghost: Ghost): Promise<void> {
  await transact(GHOSTS, 'readwrite', (store) => store.put(pack(ghost).packed, [slot, level]));
}

export async function eraseGhosts(slot: number): Promise<void> {
  await transact(GHOSTS, 'readwrite', (store) => store.delete(IDBKeyRange.bound([slot], [slot + 1], false, true)));
}
