import { signal } from '@preact/signals';
import * as v from 'valibot';
import { admitted, type Entry, EntrySchema } from './entry.ts';

const LEVELS = 'levels';

/** Milliseconds. Some browsers never answer a request to open a database. */
const PATIENCE = 4000;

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
    let database: IDBDatabase | undefined;
    try {
      database = await this.open();
      const transaction = database.transaction(LEVELS, mode);
      const store = transaction.objectStore(LEVELS);
      const records = await answerTo(store.getAll());
      const entries = change(
        records.flatMap((record) => (v.is(EntrySchema, record) ? [v.parse(EntrySchema, record)] : [])),
        store,
      );
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
      this.entries.value = entries.toSorted((a, b) => b.keptAt - a.keptAt);
      return true;
    } catch {
      return false;
    } finally {
      database?.close();
    }
  }

  /** It names no version, so that it still opens once a later game has upgraded it. */
  private open(): Promise<IDBDatabase> {
    const request = indexedDB.open(`ashfall-ascent/${this.game}`);
    request.onupgradeneeded = () => request.result.createObjectStore(LEVELS, { keyPath: 'file' });
    return Promise.race([answerTo(request), new Promise<never>((_, reject) => setTimeout(reject, PATIENCE))]);
  }
}

const answerTo = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );
