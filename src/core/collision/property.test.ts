import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ascent, ashfall } from '../../../tests/support/maps.ts';
import { GRANTS } from '../../ascent/level/level.ts';
import { MapError } from '../../tiled/map.ts';
import { corners } from '../geometry.ts';
import { moverProgress } from './mover.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150);

/** Clips a polygon to a body's box, less a hair. It shares no code with the collision that it judges. */
function areaInside(body, outline) {
  const hair = body.height / 5000;
  const limits = [
    (point) => point.x - (body.x - body.halfWidth + hair),
    (point) => body.x + body.halfWidth - hair - point.x,
    (point) => point.y - (body.y + hair),
    (point) => body.y + body.height - hair - point.y,
  ];
  const clip = (points, inside) =>
    points.flatMap((a, i) => {
      const b = points[(i + 1) % points.length];
      const share = inside(a) / (inside(a) - inside(b));
      const crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
      return [...(inside(a) >= 0 ? [a] : []), ...(inside(a) >= 0 !== inside(b) >= 0 ? [crossing] : [])];
    });
  const left = limits.reduce(clip, outline);
  return (
    Math.abs(
      left.reduce(
        (sum, a, i) => sum + (a.x - left[(i + 1) % left.length].x) * (a.y + left[(i + 1) % left.length].y),
        0,
      ),
    ) / 2
  );
}

const solidMovers = (level, cycle) =>
  level.movers
    .filter((mover) => !mover.oneWay)
    .map((mover) => {
      const out = moverProgress(mover, cycle);
      return corners(mover).map(({ x, y }) => ({ x: x + mover.dx * out, y: y + mover.dy * out }));
    });

const allFinite = (data) =>
  typeof data === 'object' ? Object.values(data).every(allFinite) : typeof data !== 'number' || Number.isFinite(data);

/** A closed room, twelve bodies wide, full of overlapping pieces. `unit` is about a body's height. */
function rooms(game, unit, pixels, kinds, extras) {
  const length = (min, max) => fc.integer({ min: min * 16, max: max * 16 }).map((n) => (n / 16) * unit);
  const place = fc.tuple(length(-4, 4), length(0, 4), length(0.0625, 2), length(0.0625, 2));
  const box = (kind, [x, y, width, height], properties) => game.box(kind, x, x + width, y, y + height, properties);
  const travel = length(-4, 4).map((distance) => distance * pixels);
  const motion = fc.record({ dx: travel, dy: travel, period: fc.constantFrom(0.5, 1.3, 4), one_way: fc.boolean() });
  const piece = fc.oneof(
    fc.tuple(fc.constantFrom(...kinds), place).map(([kind, where]) => box(kind, where)),
    fc.tuple(place, motion).map(([where, properties]) => box('mover', where, properties)),
    ...extras(length),
  );
  const walls = [
    [-5, 5, -1, 0],
    [-6, -5, -1, 9],
    [5, 6, -1, 9],
  ].map((sides) => game.solid(...sides.map((side) => side * unit)));
  return fc
    .array(piece, { minLength: 4, maxLength: 12 })
    .map((pieces) => [game.spawn(0, 6.5 * unit), ...walls, ...pieces]);
}

function holds(game, room, inputMask, observe) {
  const inputs = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(0xfff), fc.nat(0xfff)), {
    minLength: 40,
    maxLength: 40,
  });
  const property = fc.property(room, inputs, (pieces, script) => {
    let campaign: ReturnType<typeof game.open>;
    try {
      campaign = game.open(...pieces).campaign;
    } catch (error) {
      // A map that buries its spawn or crosses its own outline is refused, which is not what is tested here.
      fc.pre(!(error instanceof MapError));
      throw error;
    }
    for (const [ticks, bits, thinning] of script) {
      for (let i = 0; i < ticks; i++) {
        campaign.step(bits & (thinning | 0b10011) & inputMask);
        const { living, solids } = observe(campaign);
        const buried = living.find((body) => solids.some((outline) => areaInside(body, outline) > 1e-9));
        if (buried) expect.fail(`inside a solid on tick ${campaign.sim.tick}: ${JSON.stringify(buried)}`);
      }
      expect(allFinite(campaign.state)).toBe(true);
    }
  });
  fc.assert(property, { seed: 20270102, numRuns: RUNS, endOnFailure: true });
}

test("no input leaves Ascent's runner inside a solid, or makes a NaN", { timeout: 600_000 }, () => {
  const room = rooms(
    ascent,
    52,
    1,
    ['solid', 'one_way', 'crumbling', 'cracked', 'conveyor', 'ice', 'sticky', 'run_wall', 'pad', 'zero_gravity'],
    (length) => [
      fc
        .tuple(fc.constantFrom('anchor', 'refill', 'pickup'), length(-4, 4), length(0, 5))
        .map((spot) => ascent.point(...spot)),
      fc
        .tuple(length(-9, 9), length(-9, 9))
        .map(([dx, dy]) => ascent.box('wind', -99, 99, 0, 200, { dx, dy, period: 1 })),
    ],
  );
  const withEveryMove = { open: (...pieces) => ascent.granting(GRANTS.join(), ...pieces) };
  holds(withEveryMove, room, 0x1ff, ({ sim, course: { level, rules } }) => ({
    living: sim.dying ? [] : [sim.runner],
    solids: [
      ...[
        ...level.solids,
        ...level.surfaces,
        ...level.cracked.filter((_, i) => !sim.cracked[i]),
        ...level.crumbling.filter((_, i) => sim.crumbling[i] <= rules.crumble.hold),
      ].map(corners),
      ...solidMovers(level, sim.cycle),
    ],
  }));
});

test('no input leaves the knight or a Husk inside a solid, or makes a NaN', { timeout: 600_000 }, () => {
  const room = rooms(ashfall, 1.8, 64, ['solid', 'one_way', 'ladder'], (length) => [
    fc
      .array(fc.tuple(length(-5, 5), length(-1, 3)), { minLength: 3, maxLength: 4 })
      .map((points) => ashfall.polygon(...points)),
    length(-4, 4).map((x) => ashfall.point('enemy', x, 12)),
  ]);
  holds(ashfall, room, 0xfff, ({ sim, course: { level } }) => ({
    living: [sim.knight, ...sim.enemies].filter((fighter) => fighter.hp > 0),
    solids: [...level.solids, ...solidMovers(level, sim.cycle)],
  }));
});
