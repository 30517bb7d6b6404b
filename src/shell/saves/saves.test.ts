import { sha256 } from '@noble/hashes/sha2.js';
import { gunzipSync, gzipSync } from 'fflate';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../../../tests/support/maps.ts';
import { MemoryStorage } from '../../../tests/support/storage.ts';
import { random } from '../../core/random.ts';
import { decodeSave, encodeSave } from './format.ts';
import { Saves } from './saves.ts';

const FORMAT = { game: 'test', migrations: [], schema: v.strictObject({ coins: v.number(), name: v.string() }) };
const SAVE = 'ashfall-ascent/test/slot1';
const BACKUP = `${SAVE}.backup`;
const progress = (coins) => ({ coins, name: 'Añil ☼' });

function tab(storage, format = FORMAT) {
  const saves = new Saves(storage.store(), format);
  saves.claim();
  return saves;
}

/** Storage that holds a save of 2 coins and a backup of 1. */
function played() {
  const storage = new MemoryStorage();
  const saves = tab(storage);
  for (const coins of [1, 2]) saves.save(progress(coins));
  return { storage, saves };
}

const coinsIn = (storage, key) => decodeSave(FORMAT, storage.getItem(key)).data?.coins;

describe('the format', () => {
  test('is gzipped JSON under the SHA-256 of its exact bytes', () => {
    const [, checksum, base64] = encodeSave(FORMAT, progress(1), 5).split('\n');
    const payload = Buffer.from(base64, 'base64');
    expect(checksum).toBe(Buffer.from(sha256(payload)).toString('hex'));
    expect(JSON.parse(Buffer.from(gunzipSync(payload)))).toEqual({
      game: 'test',
      version: 1,
      savedAt: 5,
      data: progress(1),
    });
  });

  test('runs the migrations that a save lacks, in order', () => {
    const migrations = [({ gold }) => ({ coins: gold * 10 }), (data) => ({ ...data, name: `had ${data.coins}` })];
    const read = (version, data) =>
      decodeSave(
        { ...FORMAT, migrations },
        encodeSave({ ...FORMAT, migrations: migrations.slice(0, version - 1) }, data, 0),
      );
    expect(read(1, { gold: 2 }).data).toEqual({ coins: 20, name: 'had 20' });
    expect(read(2, { coins: 7 }).data).toEqual({ coins: 7, name: 'had 7' });
    expect(read(3, progress(3)).data).toEqual(progress(3));
  });

  test('refuses data that has a true checksum and the wrong shape, or that unpacks too large', () => {
    expect(decodeSave(FORMAT, encodeSave(FORMAT, { coins: 'many' }, 0))).toEqual({ fault: 'damaged' });
    const bomb = gzipSync(
      Buffer.from(JSON.stringify({ game: 'test', version: 1, savedAt: 0, data: { coins: 1, name: 'x'.repeat(9e6) } })),
    );
    const text = `ashfall-ascent-save ${Buffer.from(sha256(bomb)).toString('hex')} ${Buffer.from(bomb).toString('base64')}`;
    expect(decodeSave(FORMAT, text)).toEqual({ fault: 'damaged' });
  });

  test('survives an editor that wraps lines and changes their ends', () => {
    const wrapped = encodeSave(FORMAT, progress(1), 0)
      .replace(/[^\n]{76}/g, '$&\n')
      .replaceAll('\n', '\r\n');
    expect(decodeSave(FORMAT, `\uFEFF${wrapped}\r\n`).data).toEqual(progress(1));
  });
});

describe('damage', () => {
  const whole = played().storage.getItem(SAVE);
  const chance = { seed: 11 };
  const flip = (text) => {
    const at = Math.floor(random(chance) * text.length);
    return (
      text.slice(0, at) +
      String.fromCharCode(text.charCodeAt(at) ^ (1 << Math.floor(random(chance) * 8))) +
      text.slice(at + 1)
    );
  };

  test.each([
    ['cut off at every byte', range(whole.length).map((length) => whole.slice(0, length))],
    ['with bits flipped', range(1500).map((i) => range(1 + (i % 3)).reduce(flip, whole))],
  ])('a save %s never loads wrong, and never costs the backup or its own bytes', (_, texts) => {
    let recovered = 0;
    for (const text of texts) {
      const { storage } = played();
      storage.setItem(SAVE, text);
      const saves = tab(storage);
      // Some changes, such as to the last line end, leave the payload whole.
      const intact = saves.current.state === 'good';
      expect([saves.current.state, saves.current.data]).toEqual(
        intact ? ['good', progress(2)] : ['recovered', progress(1)],
      );
      expect(coinsIn(storage, BACKUP)).toBe(1);
      saves.save(progress(3));
      expect([coinsIn(storage, SAVE), coinsIn(storage, BACKUP)]).toEqual([3, intact ? 2 : 1]);
      expect([...storage.items.values()]).toContain(text);
      if (!intact) recovered++;
    }
    expect(recovered).toBeGreaterThan(texts.length * 0.95);
  });

  test('with both copies damaged the slot starts afresh, and both are kept', () => {
    const { storage } = played();
    storage.setItem(SAVE, 'one');
    storage.setItem(BACKUP, 'two');
    const saves = tab(storage);
    expect([saves.current.state, saves.current.data]).toEqual(['damaged', undefined]);
    saves.save(progress(0));
    expect([...storage.items.values()]).toEqual(expect.arrayContaining(['one', 'two']));
  });

  test('damaged bytes that cannot be kept are not written over', () => {
    const { storage } = played();
    storage.setItem(SAVE, 'one');
    storage.onWrite = (key, text) => (key.includes('damaged') ? expect.unreachable() : text);
    const saves = tab(storage);
    saves.save(progress(3));
    expect([saves.failing.value, storage.getItem(SAVE)]).toEqual([true, 'one']);
  });

  test('a newer save is neither written, replaced nor erased', () => {
    const storage = new MemoryStorage();
    tab(storage, { ...FORMAT, migrations: [(data) => data] }).save(progress(9));
    const before = [storage.getItem(SAVE), storage.getItem(BACKUP)];
    const saves = tab(storage);
    [saves.current] = saves.slots;
    saves.save(progress(1));
    expect([saves.replace(saves.current, progress(1)), saves.replace(saves.current, undefined)]).toEqual([
      false,
      false,
    ]);
    expect([storage.getItem(SAVE), storage.getItem(BACKUP)]).toEqual(before);
  });
});

describe('writing', () => {
  test('twelve saves in one frame leave a good save and a good backup', () => {
    const { storage, saves } = played();
    for (const i of range(12)) saves.save(progress(10 + i));
    expect([coinsIn(storage, SAVE), coinsIn(storage, BACKUP)]).toEqual([21, 20]);
  });

  test('saving the same progress again keeps the older backup', () => {
    const { storage, saves } = played();
    saves.save(progress(2));
    expect(coinsIn(storage, BACKUP)).toBe(1);
  });

  test.each([
    ['throws', () => expect.unreachable()],
    ['is cut short', (_, text) => (decodeSave(FORMAT, text).data?.coins === 3 ? text.slice(0, 50) : text)],
  ])('a write that %s touches neither copy, is reported, can be exported, and is made good later', (_, onWrite) => {
    const { storage, saves } = played();
    storage.onWrite = onWrite;
    saves.save(progress(3));
    expect([saves.failing.value, coinsIn(storage, SAVE), coinsIn(storage, BACKUP)]).toEqual([true, 2, 1]);
    expect(saves.read(saves.current.export()).data).toEqual(progress(3));
    storage.onWrite = (_, text) => text;
    saves.save(progress(3));
    expect([saves.failing.value, coinsIn(storage, SAVE), coinsIn(storage, BACKUP)]).toEqual([false, 3, 2]);
  });

  test('a large save is packed to fit, and one that could not be read back is not written', () => {
    const { storage, saves } = played();
    const large = { coins: 3, name: 'knight '.repeat(60_000) };
    saves.save(large);
    const chance = { seed: 5 };
    const noise = range(45_000).map(() => random(chance).toString(36));
    for (const name of ['☼'.repeat(800_000), noise.join()]) {
      saves.save({ coins: 4, name });
      expect([saves.failing.value, coinsIn(storage, SAVE), coinsIn(storage, BACKUP)]).toEqual([true, 3, 2]);
    }
  });

  test('an older tab does not write, even if it never hears of the newer one', () => {
    const { storage, saves: older } = played();
    tab(storage).save(progress(50));
    storage.removeItem('ashfall-ascent/test/writer');
    older.save(progress(3));
    expect([older.elsewhere.value, coinsIn(storage, SAVE)]).toEqual([true, 50]);
  });

  test('slots are apart, and the one saved last is the current one', async () => {
    const { storage, saves } = played();
    await new Promise((resolve) => setTimeout(resolve, 5));
    saves.current = saves.slots[2];
    saves.save(progress(30));
    const next = tab(storage);
    expect([next.slots.map((slot) => slot.data?.coins), next.current.data.coins]).toEqual([[2, undefined, 30], 30]);
  });
});
