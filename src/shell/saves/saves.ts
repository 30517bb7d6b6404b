import { signal } from '@preact/signals';
import type { Store } from '../storage/store.ts';
import { type Decoded, decodeSave, type SaveFormat } from './format.ts';
import { Slot } from './slot.ts';

const SLOTS = 3;
const WRITER = 'writer';

/** A game's slots, and this tab's right to write to them. The tab that last began to play has it. */
export class Saves<Data> {
  readonly slots: Slot<Data>[];
  /** The slot that playing uses: at first, the one saved last. */
  current: Slot<Data>;
  /** Changes whenever a slot does, so that whatever shows them is drawn again. */
  readonly changes = signal(0);
  /** Counts the writes that succeeded. */
  readonly written = signal(0);
  readonly failing = signal(false);
  /** Another tab has taken over, and this one must not write. */
  readonly elsewhere = signal(false);
  private readonly token = Math.random().toString(36).slice(2);
  private playing = false;
  /** The writer as this tab left it: its own token, unless storage was too full to take that. */
  private writer: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly format: SaveFormat<Data>,
  ) {
    this.slots = Array.from({ length: SLOTS }, (_, i) => new Slot(store, `slot${i + 1}`, format));
    const [latest] = this.slots.toSorted((a, b) => b.savedAt - a.savedAt);
    this.current = latest.state === 'newer' ? (this.slots.find((slot) => slot.state === 'empty') ?? latest) : latest;
  }

  /** Makes this tab the writer, with whatever other tabs have saved meanwhile. */
  claim(): void {
    this.store.write(WRITER, this.token);
    this.writer = this.store.read(WRITER);
    this.playing = true;
    this.elsewhere.value = false;
    this.refresh();
  }

  /** Gives the right up, so that another tab can begin to play without disturbing this one. */
  release(): void {
    this.playing = false;
    this.elsewhere.value = false;
    this.refresh();
  }

  /** Called when another tab has changed the storage. */
  noticeOthers(): void {
    const writer = this.store.read(WRITER);
    if (!this.playing) this.refresh();
    else if (writer !== this.writer && writer !== undefined) this.elsewhere.value = true;
  }

  save(data: Data): void {
    this.noticeOthers();
    if (this.elsewhere.value) return;
    const outcome = this.current.write(data, Date.now());
    if (outcome === 'overtaken') this.elsewhere.value = true;
    if (outcome === 'saved') this.written.value++;
    this.failing.value = outcome === 'failed';
    this.changes.value++;
  }

  /** Reads a file's text without storing it, so that the player can be asked before anything is replaced. */
  read(text: string): Decoded<Data> {
    return decodeSave(this.format, text);
  }

  /** Puts other progress in a slot, or erases it. False, with nothing changed, if storage refuses. */
  replace(slot: Slot<Data>, data: Data | undefined): boolean {
    this.claim();
    const done = data === undefined ? slot.erase() : slot.replace(data, Date.now());
    this.release();
    return done;
  }

  private refresh(): void {
    for (const slot of this.slots) if (slot.overtaken) slot.load();
    this.changes.value++;
  }
}
