// From a designer's files to a level, and what is done when that fails.

import { addressOf, writeLink } from '../links/link.ts';
import type { Shell } from '../shell.ts';
import { Failure } from '../text.ts';
import { type Destination, IMPORTED } from '../visit.ts';
import { digestOf, finderOf, legible, type MapFiles, titleOf } from './map-files.ts';
import { Refusal } from './refusal.ts';

/** Downloads the reader, the first time. Throws a Refusal. */
export async function readLevel(
  { game, content }: Shell,
  files: MapFiles,
): Promise<Required<Pick<Destination, 'id' | 'map'>>> {
  const { openMap } = await game.loadReader();
  const find = finderOf(files);
  const file = legible(files.map.name);
  let missing = false;
  const load = (path: string) => {
    missing = find(path) === undefined;
    return find(path);
  };
  let opened: ReturnType<typeof openMap>;
  try {
    opened = openMap(files.map.text, load, content.value.rules);
  } catch (error) {
    const report = `${file}: ${(error as Error).message}`;
    throw new Refusal(missing ? 'imports.missingFile' : 'imports.badMap', {}, { report });
  }
  if ('game' in opened) throw belongsTo(opened.game, files);
  const { level } = opened;
  return { id: IMPORTED, map: { files, level, title: titleOf(level.name, files), digest: digestOf(files) } };
}

const nameOf = (game: string): string => game[0].toUpperCase() + game.slice(1);

/** The map goes over as a link. One too large for that has to be dropped there by hand. */
function belongsTo(game: string, files: MapFiles): Refusal {
  const values = { game: nameOf(game) };
  try {
    const address = addressOf(game, writeLink({ game, level: files }));
    return new Refusal('imports.otherGame', values, { elsewhere: { ...values, address } });
  } catch {
    return new Refusal('imports.otherGameLarge', values, { elsewhere: { ...values, address: addressOf(game, '') } });
  }
}

/** Runs work that opens something. If it is refused the player is told why, and what they were doing waits. */
export async function attempt({ session, refusal, notice }: Shell, work: () => unknown): Promise<void> {
  try {
    refusal.value = undefined;
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) console.error(error);
    session.pause();
    notice.value = undefined;
    refusal.value = error instanceof Failure ? error : new Refusal('failure.download');
  }
}
