// The ways in for a designer's map, and what is said when it is turned away.

import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { chooseFiles } from '../browser/files.ts';
import { useShell } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Choice, Menu } from '../ui/menu/menu.tsx';
import { useStack } from '../ui/menu/stack.tsx';
import { importFiles } from './importing.ts';
import { EntryMenu, useFocusAfterChange } from './level-menu.tsx';
import { legible } from './map-files.ts';
import './imports.css';

/** The end of the list of levels. */
export function KeptLevels() {
  const { shelf, text } = useShell();
  const { open } = useStack();
  useLayoutEffect(() => {
    // Another tab may have changed them.
    const refresh = () => void shelf.refresh();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [shelf]);
  useFocusAfterChange();
  return (
    <>
      <h2>{text('imports.yours')}</h2>
      {shelf.entries.value.map((entry) => (
        <Choice key={entry.file} onChoose={() => open(<EntryMenu entry={entry} />)}>
          {entry.title} <small>{legible(entry.file)}</small>
        </Choice>
      ))}
      <OpenMap />
    </>
  );
}

function OpenMap() {
  const shell = useShell();
  const { devices, text } = shell;
  const label = text('imports.open');
  return (
    <Choice label={label} onChoose={() => chooseFiles((files) => importFiles(shell, files), { multiple: true })}>
      {label} <small>{text(devices.inHand.value === 'touch' ? 'imports.pickHint' : 'imports.dropHint')}</small>
    </Choice>
  );
}

/** Takes files that are dropped anywhere on the page, and shows that it will. */
export function DropZone() {
  const shell = useShell();
  const hovering = useSignal(false);
  useLayoutEffect(() => {
    const closing = new AbortController();
    // One at a time, so that the last to be dropped is the one that is left playing.
    let importing = Promise.resolve();
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      hovering.value = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
      const files = event.type === 'drop' ? [...event.dataTransfer.files] : [];
      if (files.length > 0) importing = importing.then(() => importFiles(shell, files));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, listen, { signal: closing.signal });
    return () => closing.abort();
  }, [shell]);
  if (!hovering.value) return null;
  return (
    <div class="curtain question drop-zone">
      <div class="menu" role="status">
        <Icon path="M12 3v12M7 10l5 5 5-5M4 15v5h16v-5" />
        <h1>{shell.text('imports.drop')}</h1>
        <p>{shell.text('imports.dropDetail')}</p>
      </div>
    </div>
  );
}

export function RefusalNotice() {
  const { refusal, devices, text } = useShell();
  if (!refusal.value) return null;
  const { key, values, report, elsewhere, playInstead } = refusal.value;
  const dismiss = () => {
    devices.flush();
    refusal.value = undefined;
  };
  const play = () => {
    dismiss();
    playInstead?.();
  };
  return (
    <Menu title={text(playInstead ? 'link.runRefused' : 'imports.notOpened')} kind="question named" onBack={dismiss}>
      <p>{text(key, values)}</p>
      {report && (
        <p class="report" lang="en">
          {report}
        </p>
      )}
      {elsewhere && (
        <Choice label={text('imports.handOver', elsewhere)} onChoose={() => location.assign(elsewhere.address)} />
      )}
      {playInstead && <Choice label={text('watch.try')} onChoose={play} />}
      <Choice label={text('menu.back')} onChoose={dismiss} />
    </Menu>
  );
}
