import { computed, signal } from '@preact/signals';
import type { Finding, RouteSearch } from '../../../shell/overview/routes.ts';
import type { Text } from '../../../shell/text.ts';
import type { Level } from '../../level/level.ts';
import type { Tuning } from '../../level/tuning.ts';
import type { Report, Route, Solution } from '../../solver/report.ts';
import { chartFirstRoute, chartSolution } from './route-chart.ts';
import { watchable } from './watchable.ts';

const STAGES = { route: 'ascent.route.searching', windows: 'ascent.route.measuring' };

/** Starts the solver in a worker, which is downloaded now. */
export function searchRoute(level: Level, tuning: Tuning, text: Text): RouteSearch {
  const progress = signal<Extract<Report, { type: 'progress' }>>({ type: 'progress', stage: 'route', share: 0 });
  const first = signal<Route | undefined>(undefined);
  const outcome = signal<Solution | 'failed' | undefined>(undefined);
  const worker = new Worker(new URL('./route-worker.ts', import.meta.url), { type: 'module' });
  const end = (how: Solution | 'failed') => {
    outcome.value = how;
    worker.terminate();
  };
  worker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
    if (report.type === 'progress') progress.value = report;
    else if (report.type === 'route') first.value = report.route;
    else end(report.solution);
  });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    end('failed');
  });
  worker.postMessage({ level, tuning });

  const offered = <Chart extends Pick<Finding, 'script'>>(chart: Chart): Chart => ({
    ...chart,
    script: chart.script && watchable(chart.script, level, tuning),
  });
  const sofar = computed(() => offered(chartFirstRoute(first.value)));
  const finding = computed(() => {
    if (outcome.value === 'failed') return { ...sofar.value, verdict: text('ascent.route.failed'), failed: true };
    if (outcome.value) return offered(chartSolution(outcome.value, text));
    return { ...sofar.value, verdict: text(STAGES[progress.value.stage]), progress: progress.value.share };
  });
  return { finding, cancel: () => worker.terminate() };
}
