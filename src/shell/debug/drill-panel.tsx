import { download } from '../browser/files.ts';
import { useShell } from '../ui/context.ts';
import { COLUMNS, DrillRun, SPELLS } from './drill.ts';

/** The latest, which is all that a phone's screen has room for. The file has every one. */
const ROWS_SHOWN = 3;

export function DrillPanel() {
  const shell = useShell();
  const { game, drill, text } = shell;
  const run = drill.value;
  const rows = run?.rows.value ?? [];
  const start = async () => {
    const { DRILL } = await game.loadDrill();
    if (!drill.value?.running.value) drill.value = new DrillRun(shell, DRILL);
  };
  const save = () => download(`${game.saves.game}-frames.csv`, [COLUMNS, ...rows].map((row) => `${row}\n`).join(''));
  return (
    <section>
      <pre>
        {rows.slice(-ROWS_SHOWN).map(([minute, ...times]) => `${minute}′ ${times.slice(0, 3).join(' · ')} ms\n`)}
      </pre>
      <button type="button" onClick={run?.running.value ? () => run.stop() : start}>
        {run?.running.value ? text('debug.stopRun', { done: rows.length, all: SPELLS }) : text('debug.startRun')}
      </button>
      {rows.length > 0 && (
        <button type="button" onClick={save}>
          {text('debug.saveRun')}
        </button>
      )}
    </section>
  );
}
