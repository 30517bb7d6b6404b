import type { Chunk } from '../../art/village/chunks.ts';
import { dressChunk } from '../../art/village/dress.ts';
import { survey } from '../../art/village/overview.ts';
import { Plan } from '../../art/village/plan.ts';
import type { Level } from '../../level/level.ts';

/** A level comes first, and has no answer. Every other order has one, and they are given in turn. */
export type Order = { level: Level } | { chunk: Chunk } | 'overview';

let plan: Plan | undefined;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order !== 'overview' && 'level' in order) {
    plan = new Plan(order.level);
    return;
  }
  if (!plan) throw new Error('Scenery was ordered before its level.');
  const answer = order === 'overview' ? survey(plan) : dressChunk(plan, order.chunk);
  const transfer = Object.values(answer).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer] : []));
  self.postMessage(answer, { transfer });
};
