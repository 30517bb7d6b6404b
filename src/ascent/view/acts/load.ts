import type { Act } from './act.ts';

const LOADERS = [
  () => import('./dawn/dawn.ts'),
  () => import('./dusk/dusk.ts'),
  () => import('./night/night.ts'),
  () => import('./storm/storm.ts'),
  () => import('./orbit/orbit.ts'),
];

/** Each act is a download of its own. They count from 1. */
export const loadAct = async (number: number): Promise<Act> => (await LOADERS[number - 1]()).ACT;
