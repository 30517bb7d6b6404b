// What follows a drop or a pick: read, play, keep.

import { enterFullscreen } from '../browser/fullscreen.ts';
import type { Shell } from '../shell.ts';
import type { Destination } from '../visit.ts';
import { entryOf, filesOf, ROOM } from './entry.ts';
import { type ImportedMap, type MapFiles, readFiles, updated } from './map-files.ts';
import { placeToCarryOn } from './places.ts';
import { attempt, readLevel } from './reading.ts';
import { Refusal } from './refusal.ts';
import { sortFiles } from './sorting.ts';

/** Plays a level with no save. It should be called in answer to a press, or fullscreen is refused. */
export function tryOut({ session, devices }: Shell, destination: Destination): void {
  if (devices.inHand.value === 'touch') void enterFullscreen();
  session.tryOut(destination);
}

export async function importFiles(shell: Shell, given: File[]): Promise<void> {
  const { session, game, content } = shell;
  await attempt(shell, async () => {
    const files = await gather(shell, given);
    const destination = await readLevel(shell, files);
    await session.loaded();
    const visit = session.visit.value;
    const again = visit?.map?.files.map.name === files.map.name;
    const at = again ? placeToCarryOn({ game, content: content.value }, visit, destination) : undefined;
    tryOut(shell, { ...destination, at });
    await keep(shell, destination.map, { replacing: true });
  });
}

/** A map may come without the companions that it had before, and companions without the map that is being played. */
async function gather({ session, shelf }: Shell, given: File[]): Promise<MapFiles> {
  const playing = session.visit.value?.map?.files;
  const { map = playing?.map, companions } = sortFiles(await readFiles(given), playing);
  if (!map) throw new Refusal('imports.noMap');
  if (playing?.map.name === map.name) return updated(playing, { map, companions });
  await shelf.refresh();
  const entry = shelf.entries.value.find(({ file }) => file === map.name);
  let earlier: MapFiles | undefined;
  try {
    earlier = entry && filesOf(entry);
  } catch {
    // What cannot be opened has nothing to lend.
  }
  return updated(earlier, { map, companions });
}

/** Says whether it was kept, and if not, why. */
export async function keep(
  { shelf, notice, text }: Shell,
  map: ImportedMap<unknown>,
  options: { replacing: boolean },
): Promise<void> {
  const outcome = await shelf.keep(entryOf(map, Date.now()), options);
  const failures = { full: 'imports.full', refused: 'imports.refused' };
  notice.value = {
    line: text(typeof outcome === 'string' ? failures[outcome] : 'imports.kept', ROOM),
  };
}
