import { useShell } from '../../../shell/ui/context.ts';
import { Choice } from '../../../shell/ui/menu/menu.tsx';
import { useStack } from '../../../shell/ui/menu/stack.tsx';
import type { Tutor } from '../../coach/desk.ts';

/** The coach's rows of the pause menu. They stand closed until it has been downloaded, so its arrival moves nothing. */
export function Coaching() {
  const { session, content, text } = useShell();
  const { open } = useStack();
  const offers = (session.coach.value as Tutor | undefined)?.offers;
  const shipped = Object.hasOwn(content.value.catalogue, session.visit.value?.id ?? '');
  return (
    <>
      {shipped && <Choice label={text('ascent.show.title')} onChoose={offers?.showMe} />}
      <Choice label={text('ascent.drill.title')} onChoose={offers && (() => open(offers.practice))} />
      <Choice label={text('ascent.ghost.title')} onChoose={offers && (() => open(offers.ghost))} />
      <hr />
    </>
  );
}
