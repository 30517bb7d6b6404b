// All that can be done with one level: the one being played, or one that is kept.

import { useLayoutEffect } from 'preact/hooks';
import { download } from '../browser/files.ts';
import { ShareLevel, ShareRun } from '../links/sharing.tsx';
import { Overview } from '../overview/overview.tsx';
import { titleAt } from '../shell.ts';
import { useShell } from '../ui/context.ts';
import { Choice, Confirm, Menu, Opens } from '../ui/menu/menu.tsx';
import { useStack } from '../ui/menu/stack.tsx';
import type { Destination, Visit } from '../visit.ts';
import { type Entry, filesOf } from './entry.ts';
import { keep, tryOut } from './importing.ts';
import { isTiledName, type MapFiles } from './map-files.ts';
import { attempt, readLevel } from './reading.ts';

export function ThisLevel() {
  const { session, text } = useShell();
  const visit = session.visit.value;
  return visit && <Opens label={text('imports.thisLevel')} menu={<VisitMenu visit={visit} />} />;
}

function VisitMenu({ visit }: { visit: Visit }) {
  const shell = useShell();
  const { routes, session, text } = shell;
  const { id, map, at, campaign } = visit;
  const toggleRoute = () => {
    routes?.toggle();
    session.resume();
  };
  return (
    <Menu title={titleAt(shell, visit)} kind="compact named">
      <Opens
        label={text('imports.anywhere')}
        menu={<Overview destination={{ id, map }} from={campaign.mapPosition} />}
      />
      {at && <Choice label={text('imports.fromSpawn')} onChoose={() => tryOut(shell, { id, map })} />}
      {routes && <Choice label={text(routes.wanted.value ? 'route.hide' : 'route.show')} onChoose={toggleRoute} />}
      <ShareLevel level={() => map?.files ?? id} />
      <ShareRun />
      {map && <Choice label={text('imports.download')} onChoose={() => downloadAll(map.files)} />}
    </Menu>
  );
}

/** A change on the shelf can take away the choice that had the focus. The menu's first then gets it. */
export function useFocusAfterChange(): void {
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(':not([hidden]) > .veil .choice')?.focus();
  }, [useShell().shelf.entries.value]);
}

/** Offered while the level being played is not on the shelf. */
export function Keep() {
  const shell = useShell();
  const { session, shelf, text } = shell;
  const map = session.visit.value?.map;
  useFocusAfterChange();
  if (!map || shelf.holds(map)) return null;
  return <Choice label={text('imports.keep')} onChoose={() => keep(shell, map, { replacing: false })} />;
}

/** The files are read only for what needs the level, so one that the reader refuses can still be downloaded. */
export function EntryMenu({ entry }: { entry: Entry }) {
  const shell = useShell();
  const { shelf, notice, text } = shell;
  const { open, close } = useStack();
  const withLevel = (use: (destination: Destination) => void) => () =>
    attempt(shell, async () => use(await readLevel(shell, filesOf(entry))));
  const remove = async () => {
    close?.();
    notice.value = { line: text((await shelf.remove(entry.file)) ? 'imports.removed' : 'notice.storageRefused') };
  };
  const question = (
    <Confirm
      question={text('imports.removeQuestion')}
      detail={text('imports.removeDetail', { title: entry.title })}
      answer={text('imports.remove')}
      onConfirm={remove}
    />
  );
  return (
    <Menu title={entry.title} kind="compact named">
      <Choice label={text('menu.play')} onChoose={withLevel((destination) => tryOut(shell, destination))} />
      <Choice
        label={text('imports.anywhere')}
        onChoose={withLevel((destination) => open(<Overview destination={destination} />))}
      />
      <ShareLevel level={() => filesOf(entry)} />
      <Choice label={text('imports.download')} onChoose={() => attempt(shell, () => downloadAll(filesOf(entry)))} />
      <Opens label={text('imports.remove')} menu={question} />
    </Menu>
  );
}

function downloadAll({ map, companions }: MapFiles): void {
  // A link names its own files, and must not be able to hand out a program.
  for (const { name, text } of [map, ...companions]) download(isTiledName(name) ? name : `${name}.txt`, text);
}
