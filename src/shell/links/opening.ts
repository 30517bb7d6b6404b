// Links that arrive: with the page, or pasted into the address of one that is open.

import { effect } from '@preact/signals';
import type { Play } from '../../core/play.ts';
import { parseScript, type Script } from '../../core/script.ts';
import { freeName } from '../imports/entry.ts';
import { digestOf, legible, type MapFiles, renamed } from '../imports/map-files.ts';
import { attempt, readLevel } from '../imports/reading.ts';
import { Refusal } from '../imports/refusal.ts';
import type { Shell } from '../shell.ts';
import { type Destination, startCampaign } from '../visit.ts';
import { addressOf, isLink, readLink, type Shared } from './link.ts';

const MISMATCHES = { map: 'link.otherMap', rules: 'link.otherRules' };

/**
 * Opens the link in the address, now and whenever there is a new one, and says whether there is one now. It must be
 * called before anything else listens to the history.
 */
export function watchLinks(shell: Shell): boolean {
  const { session } = shell;
  /** What the link in the address opened. A reload opens it again, until the player goes elsewhere. */
  let linked: Destination | undefined;
  let opening = false;

  const open = async () => {
    // Marks the entry, so that coming back to it is not taken for a new link.
    history.replaceState({ ...history.state, opened: true }, '');
    opening = true;
    linked = undefined;
    await attempt(shell, async () => {
      linked = await openLink(shell, location.hash);
    });
    await session.loaded();
    opening = false;
    if (!session.visit.value) session.showTitle();
  };
  addEventListener('popstate', (event) => {
    if (event.state || !isLink(location.hash)) return;
    event.stopImmediatePropagation();
    void open();
  });
  effect(() => {
    const visit = session.visit.value;
    // Going back pauses, and brings an older address with it.
    session.paused.value;
    if (!visit || shell.refusal.value || opening || !isLink(location.hash)) return;
    const stayed = visit.kind === 'trial' && visit.id === linked?.id && visit.map === linked.map;
    if (!stayed) history.replaceState(history.state, '', location.pathname + location.search);
  });
  if (isLink(location.hash)) void open();
  return opening;
}

async function openLink(shell: Shell, fragment: string): Promise<Destination | undefined> {
  const { game, session, shelf, notice, text } = shell;
  const shared = readLink(fragment);
  if (shared.game !== game.saves.game) {
    location.replace(addressOf(shared.game, fragment));
    return undefined;
  }
  const destination = await destinationOf(shell, shared);
  session.tryOut(destination);
  const { map, script } = destination;
  await session.loaded();
  if (map && !script && !shelf.holds(map)) notice.value = { line: text('link.offer', { title: map.title }) };
  return destination;
}

/** Checks all that could go wrong, before the level on the screen is left. */
async function destinationOf(shell: Shell, { level, at, run, ghost }: Shared): Promise<Destination> {
  const { game, content, session } = shell;
  if (typeof level === 'string' && !Object.hasOwn(content.value.catalogue, level))
    throw new Refusal('failure.level', { level: legible(level) });
  const destination = { ...(typeof level === 'string' ? { id: level } : await readGuest(shell, level)), at, ghost };
  await session.download(destination.id);
  const campaign = startCampaign(game, content.value, destination);
  if (run === undefined) return destination;
  return { ...destination, script: scriptOf(run, campaign, () => session.tryOut(destination)) };
}

/** A map is known by its file's name, so someone else's must not be taken for one of the player's own. */
async function readGuest(shell: Shell, files: MapFiles): Promise<Destination> {
  await shell.shelf.refresh();
  const name = freeName({ file: files.map.name, digest: digestOf(files) }, shell.shelf.entries.value);
  return readLevel(shell, renamed(files, name));
}

function scriptOf(run: string, { vocabulary, identity }: Play, playInstead: () => void): Script {
  // The headers come first: under other rules, the rest may have words that these do not.
  const headers = run.split('\n', 2);
  for (const key of ['rules', 'map'] as const) {
    if (!headers.includes(`@ ${key} ${identity[key]}`)) throw new Refusal(MISMATCHES[key], {}, { playInstead });
  }
  try {
    const { steps } = parseScript(run, vocabulary);
    return { recordedWith: [], steps };
  } catch (error) {
    throw new Refusal('link.badRun', {}, { report: (error as Error).message, playInstead });
  }
}
