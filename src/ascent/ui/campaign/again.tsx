import { useControl, useShell } from '../../../shell/ui/context.ts';
import { Prompt } from '../../../shell/ui/prompt.tsx';

/** The way back into a level that has just been finished, for a better time, until the next one opens. */
export function Again() {
  const { session, text } = useShell();
  const restart = () => session.restart();
  useControl('restart', restart);
  return (
    <button type="button" class="again" tabIndex={-1} onClick={restart}>
      <Prompt line={`[restart] ${text('menu.again')}`} />
    </button>
  );
}
