import { hashOf } from '../../core/hash.ts';
import type { Store } from '../storage/store.ts';
import { type Decoded, decodeSave, encodeJson, encodeSave, isWithinLimits, type SaveFormat } from './format.ts';

/**
 * - `recovered`: the save was damaged, and its backup is in use.
 * - `damaged`: so was the backup. The slot can be used afresh; the damaged text is kept either way.
 * - `newer`: written by a later version of the game, and never written to by this one.
 */
export type SlotState = 'empty' | 'good' | 'recovered' | 'damaged' | 'newer';

export type Written = 'saved' | 'unchanged' | 'failed' | 'overtaken';

/** One save and its backup. Every operation is synchronous, so it finishes even as the page is hidden. */
export class Slot<Data> {
  state: SlotState = 'empty';
  /** The latest progress, even when storing it has failed. */
  data: Data | undefined;
  savedAt = 0;
  /** What storage held when this tab last read or wrote it. Anything else there is another tab's work. */
  private stored: string | undefined;
  /** The JSON of the data in storage, while that is good. */
  private storedJson: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly format: SaveFormat<Data>,
  ) {
    this.load();
  }

  /** Reads storage, and changes nothing in it. */
  load(): void {
    this.stored = this.store.read(this.name);
    const save = this.decode(this.stored);
    const newer = isNewer(save);
    const backup = isGood(save) || newer ? undefined : this.decode(this.store.read(this.backupName));
    const usable = [save, backup].find(isGood);
    this.data = usable?.data;
    this.savedAt = usable?.savedAt ?? 0;
    this.storedJson = isGood(save) ? JSON.stringify(save.data) : undefined;
    if (newer || isNewer(backup)) this.state = 'newer';
    else if (usable) this.state = usable === save ? 'good' : 'recovered';
    else this.state = save || backup ? 'damaged' : 'empty';
  }

  /** Whether another tab has written here since this one looked. */
  get overtaken(): boolean {
    return this.store.read(this.name) !== this.stored;
  }

  write(data: Data, now: number): Written {
    if (this.state === 'newer') return 'failed';
    if (this.overtaken) return 'overtaken';
    const json = JSON.stringify(data);
    const outcome = json === this.storedJson ? 'unchanged' : this.commit(json, now);
    this.data = data;
    if (outcome !== 'unchanged') this.savedAt = now;
    return outcome;
  }

  /** Takes an imported save's place, or changes nothing. */
  replace(data: Data, now: number): boolean {
    if (this.state === 'newer' || this.commit(JSON.stringify(data), now) === 'failed') return false;
    this.load();
    return true;
  }

  /** The text of a file for the player to keep. A save that cannot be read goes out as it is. */
  export(): string | undefined {
    if (this.data !== undefined) return encodeSave(this.format, this.data, this.savedAt);
    return this.stored ?? this.store.read(this.backupName);
  }

  erase(): boolean {
    const erased =
      this.state !== 'newer' && [this.backupName, this.name].every((name) => this.store.write(name, undefined));
    if (erased) this.load();
    return erased;
  }

  private get backupName(): string {
    return `${this.name}.backup`;
  }

  private decode(text: string | undefined): Decoded<Data> | undefined {
    return text === undefined ? undefined : decodeSave(this.format, text);
  }

  /** The backup is written last, with a save known to be good, and only once the new one has been read back whole. */
  private commit(json: string, now: number): 'saved' | 'failed' {
    const text = encodeJson(this.format, json, now);
    if (!isWithinLimits(json, text)) return 'failed';
    const previous = this.state === 'good' ? this.stored : undefined;
    if (previous === undefined && !this.keepDamaged()) return 'failed';
    if (!this.store.write(this.name, text)) {
      // A write that was cut short has spoilt the last good save, which is put back.
      if (this.overtaken) this.store.write(this.name, this.stored);
      if (this.overtaken) this.load();
      return 'failed';
    }
    if (this.state !== 'recovered') this.store.write(this.backupName, previous ?? text);
    this.stored = text;
    this.storedJson = json;
    this.state = 'good';
    return 'saved';
  }

  /** Moves damaged text out of the way, under a name that nothing else will ever have. */
  private keepDamaged(): boolean {
    return [this.stored, this.store.read(this.backupName)].every(
      (text) =>
        text === undefined ||
        isGood(this.decode(text)) ||
        this.store.write(`${this.name}.damaged.${hashOf(text)}`, text),
    );
  }
}

const isGood = <Data>(save: Decoded<Data> | undefined): save is { data: Data; savedAt: number } =>
  save !== undefined && 'data' in save;

const isNewer = (save: Decoded<unknown> | undefined): boolean =>
  save !== undefined && 'fault' in save && save.fault === 'newer';
