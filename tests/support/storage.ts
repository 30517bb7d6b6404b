import { Store } from '../../src/shell/storage/store.ts';

/** Stands in for localStorage. `onWrite` may change what is written, or throw. */
export class MemoryStorage {
  readonly items = new Map();
  onWrite = (_key, text) => text;

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    this.items.set(key, this.onWrite(key, text));
  }

  removeItem(key) {
    this.items.delete(key);
  }

  store(game = 'test') {
    return new Store(game, () => this);
  }
}
