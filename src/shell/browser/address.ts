import type { Point } from '../../core/geometry.ts';
import { TIERS, type TierName } from '../quality.ts';
import { Failure } from '../text.ts';

/** What the page's query asks for. */
export interface Address {
  level?: string;
  /** In the map's pixels. */
  at?: Point;
  tier?: TierName;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const read = <T>(name: string, parse: (text: string) => T) => {
    const text = query.get(name)?.trim().toLowerCase();
    return text ? parse(text) : undefined;
  };
  return { level: read('level', String), at: read('at', parsePlace), tier: read('tier', parseTier) };
}

function parsePlace(at: string): Point {
  const [x, y, ...more] = at.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (!Number.isFinite(x) || !Number.isFinite(y) || more.length > 0) throw new Failure('failure.place', { at });
  return { x, y };
}

function parseTier(tier: string): TierName {
  if (!Object.hasOwn(TIERS, tier)) throw new Failure('failure.tier', { tier, tiers: Object.keys(TIERS).join(', ') });
  return tier as TierName;
}
