import { mix } from '../../art/kit/curves.ts';
import type { Overview } from '../../art/scenery/overview.ts';
import { FIND_Z, pivotOf, riseOf } from '../../art/scenery/props.ts';
import type { Course } from '../../sim/course.ts';
import type { World } from '../../sim/state.ts';
import { isFlagged } from '../../sim/world/flags.ts';
import { Collapse } from './collapse.ts';
import { Haul } from './haul.ts';
import { Prop } from './prop.ts';
import { Winch } from './winch.ts';

/** Radians by which a lever leans away from its gate, before and after it is hauled. */
const LEAN = { shut: -0.14, open: 0.8 };

/** The scenery that the knight changes: each shortcut's grate and lever, pickup's bundle, secret's screen, and lift. */
export class Props {
  readonly meshes: Prop[];
  private readonly gates;
  private readonly bundles;
  private readonly screens: Collapse[];
  private readonly winches: Winch[];
  /** As of the last tick. Between cuts, flags are only added. */
  private flagCount = -1;

  constructor(
    { gates, bundles, screens, lifts }: Pick<Overview, 'gates' | 'bundles' | 'screens' | 'lifts'>,
    course: Course,
    private world: World,
  ) {
    this.gates = course.level.shortcuts.map((gate, i) => {
      const lever = new Prop(gates[i].lever);
      lever.position.copy(pivotOf(gate));
      return { haul: new Haul(gate, course, world), grate: new Prop(gates[i].grate), lever, shown: -1 };
    });
    this.bundles = course.level.pickups.map((pickup, i) => {
      const mesh = new Prop(bundles[i]);
      mesh.position.set(pickup.x, pickup.y, FIND_Z);
      mesh.visible = !isFlagged(world, pickup);
      return { pickup, mesh };
    });
    this.screens = course.level.secrets.map((secret, i) => new Collapse(secret, screens[i], world));
    this.winches = course.level.lifts.map((lift, i) => new Winch(lift, lifts[i]));
    this.meshes = [
      ...this.winches.flatMap(({ props }) => props),
      ...this.gates.flatMap(({ grate, lever }) => [grate, lever]),
      ...this.bundles.map(({ mesh }) => mesh),
      ...this.screens.flatMap(({ props }) => props),
    ];
  }

  /** Call after every tick. */
  observe(world: World): void {
    this.world = world;
    const cut = world.events.some(({ type }) => type === 'respawn');
    for (const { haul } of this.gates)
      if (cut) haul.reset(world);
      else haul.observe(world);
    for (const screen of this.screens)
      if (cut) screen.reset(world);
      else screen.observe(world);
    if (cut || world.flags.length !== this.flagCount)
      for (const { pickup, mesh } of this.bundles) mesh.visible = !isFlagged(world, pickup);
    this.flagCount = world.flags.length;
  }

  arrange(blend: number): void {
    const { cages, cycle } = this.world;
    for (let i = 0; i < this.winches.length; i++) this.winches[i].arrange(cages[i], cycle + blend - 1);
    for (const screen of this.screens) screen.arrange(blend);
    for (const gate of this.gates) {
      const { haul, grate, lever, shown } = gate;
      gate.shown = haul.done(blend);
      if (gate.shown === shown) continue;
      grate.position.y = riseOf(haul.gate) * haul.lifted(blend);
      lever.rotation.z = -haul.gate.opensFrom * mix(LEAN.shut, LEAN.open, haul.pulled(blend));
      grate.place();
      lever.place();
    }
  }
}
