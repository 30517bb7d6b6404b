// Paints the chunks that the page orders, off its thread.

import type { Point } from '../../../core/geometry.ts';
import type { Level } from '../../level/level.ts';
import { loadAct } from '../acts/load.ts';
import { type Chunk, paintChunks } from './chunks.ts';
import type { Subject } from './coats.ts';
import { surveyLevel } from './survey.ts';

export interface Order {
  job: number;
  /** Comes with the first order of each job. */
  brief?: { level: Level; headroom: number };
  places: Point[];
}

export interface Delivery {
  job: number;
  chunks: Chunk[];
}

const prepare = async ({ level, headroom }: Required<Order>['brief']): Promise<Subject> => ({
  survey: surveyLevel(level, headroom),
  act: await loadAct(level.act),
});

let subject: Promise<Subject>;

addEventListener('message', async ({ data: { job, brief, places } }: MessageEvent<Order>) => {
  if (brief) subject = prepare(brief);
  const chunks = paintChunks(await subject, places);
  // The swatches of a coat share one buffer.
  const buffers = chunks.flatMap(({ coats }) => coats.flatMap(([first]) => first?.drawing.integers.buffer ?? []));
  postMessage({ job, chunks } satisfies Delivery, { transfer: buffers });
});
