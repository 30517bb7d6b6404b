import { signal } from '@preact/signals';
import * as v from 'valibot';
import { answerTo, transact } from '../storage/database.ts';
import { admitted, type Entry, EntrySchema } from './entry.ts';

/**
 * One game's kept levels. They are in IndexedDB, so they take none of the little room that the saves have in
 * localStorage. Each change reads and writes in one transaction, so two tabs cannot undo each other's.
 */
export class Shelf {
  /** As they were when this tab last looked, the newest first. */
  readonly entries = signal<Entry[]>([]);

  constructor(private readonly game: string) {}

  holds({ digest }: Pick<Entry, 'digest'>): boolean {
    return this.entries.value.some((entry) => entry.digest === digest);
  }

  async refresh(): Promise<void> {
    await this.transact('readonly', (kept) => kept);
  }

  /** Gives the entry as it was stored. `full`: there is no room in the budget. `refused`: by the browser. */
  async keep(entry: Entry, { replacing }: { replacing: boolean }): Promise<Entry | 'full' | 'refused'> {
    let stored: Entry | undefined;
    const done = await this.transact('readwrite', (kept, store) => {
      stored = admitted(entry, kept, replacing);
      if (!stored) return kept;
      const { file } = stored;
      store.put(stored);
      return [stored, ...kept.filter((other) => other.file !== file)];
    });
    return done ? (stored ?? 'full') : 'refused';
  }

  remove(file: string): Promise<boolean> {
    return this.transact('readwrite', (kept, store) => {
      store.delete(file);
      return kept.filter((other) => other.file !== file);
    });
  }

  /** `change` gives the entries as it leaves them. False, with nothing changed, if storage is full or forbidden. */
  private async transact(
    mode: IDBTransactionMode,
    change: (kept: Entry[], store: IDBObjectStore) => Entry[],
  ): Promise<boolean> {
    const place = { database: `ashfall-ascent/${this.game}`, store: 'levels', keyPath: 'file' };
    const entries = await transact(place, mode, async (store) => {
      const records = await answerTo(store.getAll());
      return change(
        records.flatMap((record) => (v.is(EntrySchema, record) ? [v.parse(EntrySchema, record)] : [])),
        store,
      );
    });
    if (entries) this.entries.value = entries.toSorted((a, b) => b.keptAt - a.keptAt);
    return entries !== undefined;
  }
}
