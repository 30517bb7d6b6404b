import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { useShell } from '../ui/context.ts';
import { DrillPanel } from './drill-panel.tsx';
import { BUDGETED_PIXELS } from './meter.ts';
import { touchDelay } from './touch-delay.ts';

/** Milliseconds. */
const REFRESH = 250;
const FRAME_BUDGET = 1000 / 60 + 1;
const SCRIPT_BUDGET = 8;

type Row = [label: string, value: string, over?: boolean];

export function DebugOverlay() {
  const { meter, game, graphics, canvas, session, text } = useShell();
  const refreshes = useSignal(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => refreshes.value++, REFRESH);
    return () => clearInterval(timer);
  }, []);

  const times = (samples: typeof meter.frames, budget: number): [string, boolean] => [
    `${[0.5, 0.95, 1].map((share) => samples.percentile(share).toFixed(1)).join(' · ')} ms`,
    samples.percentile(0.95) > budget,
  ];
  const against = (value: number, budget: number): [string, boolean] => [
    `${Math.ceil(value)} / ${budget}`,
    value > budget,
  ];
  const { draws, triangles, megabytes } = meter.gpu;
  // Counting begins with the first frame after the overlay opens.
  const counted = (value: number, budget: number): [string, boolean] =>
    draws > 0 ? against(value, budget) : ['–', false];
  const memory: [string, boolean] =
    canvas.width * canvas.height <= BUDGETED_PIXELS
      ? against(megabytes, game.budgets.megabytes)
      : [`${Math.ceil(megabytes)}`, false];
  const player = session.visit.value?.campaign.trace();
  const rows: Row[] = [
    [text('debug.frame'), ...times(meter.frames, FRAME_BUDGET)],
    [text('debug.script'), ...times(meter.script, SCRIPT_BUDGET)],
    [text('debug.draws'), ...counted(draws, game.budgets.draws)],
    [text('debug.triangles'), ...counted(triangles, game.budgets.triangles)],
    [text('debug.memory'), ...memory],
    [text('debug.tier'), `${graphics.tier.value} ×${graphics.scale.value} · ${canvas.width}×${canvas.height}`],
    [text('debug.input'), `${meter.presses.percentile(0.5).toFixed(1)} ms`],
    [text('debug.touch'), ...touchDelay(meter.touches, text)],
    [text('debug.player'), player ? `${player.state} · ${player.x.toFixed(1)}, ${player.y.toFixed(1)}` : ''],
  ];
  return (
    <aside class="debug" data-refreshes={refreshes.value}>
      <dl>
        {rows.map(([label, value, over]) => (
          <div key={label} data-over={over}>
            <dt>{label}</dt>
            <dd>
              {over && '⚠ '}
              {value}
            </dd>
          </div>
        ))}
      </dl>
      <DrillPanel />
    </aside>
  );
}
