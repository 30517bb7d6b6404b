// Choices that more than one menu offers.

import { useShell } from './context.ts';
import { Choice } from './menu.tsx';

export function OtherLevels() {
  const { session } = useShell();
  return Object.entries(session.content.value.levels)
    .filter(([id]) => id !== session.visit.value?.id)
    .map(([id, { name }]) => <Choice key={id} label={name} onChoose={() => session.open(id)} />);
}

export function SaveReplay() {
  const { session, text } = useShell();
  const save = () => {
    const visit = session.visit.value;
    if (!visit) return;
    const link = document.createElement('a');
    link.download = `${visit.id.replace('/', '-')}.txt`;
    link.href = `data:text/plain,${encodeURIComponent(`# ${visit.id}\n${visit.recorder.toText()}`)}`;
    link.click();
  };
  return <Choice label={text('menu.replay')} onChoose={save} />;
}

export function Leave() {
  return <Choice label={useShell().text('menu.leave')} onChoose={() => location.assign('../')} />;
}
