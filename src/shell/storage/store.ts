/**
 * One game's corner of localStorage, which is the only storage that finishes a write while a page is being hidden. The
 * games share an origin, so each keeps to its own keys. It may be full or forbidden: then nothing is read or written.
 */
export class Store {
  private readonly prefix: string;

  /** `storage` is a function because merely asking for localStorage can throw. */
  constructor(
    game: string,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>,
  ) {
    this.prefix = `ashfall-ascent/${game}/`;
  }

  read(name: string): string | undefined {
    try {
      return this.storage().getItem(this.prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether the store now holds exactly this. Undefined removes it. */
  write(name: string, text: string | undefined): boolean {
    try {
      if (text === undefined) this.storage().removeItem(this.prefix + name);
      else this.storage().setItem(this.prefix + name, text);
      return this.read(name) === text;
    } catch {
      return false;
    }
  }
}
