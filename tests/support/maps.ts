// Small maps for tests, written as Tiled would save them and played through the real reader.

import { fileURLToPath } from 'node:url';
import { Library } from '../../src/cli/content/library.ts';
import { replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';

/** Gives each caller rules of its own, since some tests retune them. */
class Copying extends Library {
  ascentRules() {
    return structuredClone(super.ascentRules());
  }

  ashfallRules() {
    return structuredClone(super.ashfallRules());
  }
}

export const library = new Copying(fileURLToPath(new URL('../../content', import.meta.url)));

const listed = (properties) => Object.entries(properties).map(([name, value]) => ({ name, value }));

export const mapText = (objects, properties = {}) =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    tilewidth: 32,
    tileheight: 32,
    properties: listed(properties),
    layers: [
      { type: 'objectgroup', name: 'pieces', objects: objects.flat().map((object, i) => ({ id: i + 1, ...object })) },
    ],
  });

/** Builders for one game, in its own units with y up. */
function pieces(scale) {
  const point = (type, x, y, properties = {}) => ({
    type,
    point: true,
    x: x * scale,
    y: -y * scale,
    properties: listed(properties),
  });
  const box = (type, left, right, bottom, top, properties = {}) => ({
    ...point(type, left, top, properties),
    point: false,
    width: (right - left) * scale,
    height: (top - bottom) * scale,
  });
  return {
    point,
    box,
    spawn: (x = 0, y = 0, properties = {}) => point('spawn', x, y, properties),
    solid: (left, right, bottom, top) => box('solid', left, right, bottom, top),
    polygon: (...corners) => ({ type: 'solid', polygon: corners.map(([x, y]) => ({ x: x * scale, y: -y * scale })) }),
  };
}

/** Plays scripts on one level, and gives back trace lines. */
class Player {
  constructor(public campaign) {}

  get now() {
    return this.campaign.trace();
  }

  /** Lines of the script may be parted by `/`. */
  play(script) {
    const steps = parseScript(script.replaceAll('/', '\n'), this.campaign.vocabulary);
    return Array.from(replay(steps, this.campaign), () => this.now);
  }

  /** Holds actions until a trace line passes a test; fails if none does. */
  until(actions, test, limit = 2000) {
    const lines = [];
    while (lines.length < limit) {
      lines.push(...this.play(`1,${actions}`));
      if (test(this.now)) return lines;
      if (this.campaign.finished) break;
    }
    throw new Error(`"${test}" never held; the last line was ${JSON.stringify(this.now)}`);
  }
}

export const ascent = {
  ...pieces(1),
  open: (...objects) => new Player(library.openMap(mapText(objects))),
  /** As `open`, in a level that grants some moves. */
  granting: (moves, ...objects) => new Player(library.openMap(mapText(objects, { moves }))),
};

export const ashfall = {
  ...pieces(64),
  built: (build, shape) => ({ ...shape, properties: [{ name: 'build', value: build }] }),
  open: (...objects) => new Player(library.openMap(mapText(objects, { game: 'ashfall' }))),
};

export const has = (type) => (line) => line.events.some((event) => event.type === type);

export const eventsOf = (lines, type) =>
  lines.flatMap(({ tick, events }) =>
    events.filter((event) => event.type === type).map((event) => ({ tick, ...event })),
  );

export const range = (count) => Array.from({ length: count }, (_, i) => i);
