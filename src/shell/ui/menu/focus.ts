import type { Point } from '../../../core/geometry.ts';

/** With y down. */
export const HEADINGS: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** CSS pixels. Boxes that differ by less are level with each other. */
const LEVEL = 4;

/**
 * The element that lies next from another in a direction on the screen, however the page has laid them out. Going up or
 * down, it wraps round.
 */
export function neighbour(all: HTMLElement[], from: HTMLElement, heading: Point): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const places = all
    .filter((element) => element !== from)
    .map((element) => {
      const box = element.getBoundingClientRect();
      const ahead =
        (box.x + box.width / 2 - start.x - start.width / 2) * heading.x +
        (box.y + box.height / 2 - start.y - start.height / 2) * heading.y;
      const aside = heading.x
        ? Math.max(box.top - start.bottom, start.top - box.bottom)
        : Math.max(box.left - start.right, start.left - box.right);
      return { element, ahead, aside };
    })
    .filter(({ ahead, aside }) => Math.abs(ahead) > LEVEL && (heading.y !== 0 || aside < -LEVEL));
  const onward = places.filter(({ ahead }) => ahead > 0);
  const candidates = onward.length > 0 || heading.y === 0 ? onward : places;
  // The next row comes before the same column, so that no row can be skipped.
  return candidates.sort((a, b) => (Math.abs(a.ahead - b.ahead) > LEVEL ? a.ahead - b.ahead : a.aside - b.aside))[0]
    ?.element;
}
