import { Color, Vector3 } from 'three';
import { approach, lerp } from '../../../../core/maths.ts';
import { DT, toTicks } from '../../../../core/ticks.ts';
import { saturate, smooth } from '../../../art/kit/curves.ts';
import { noise } from '../../../art/kit/noise.ts';
import type { Course } from '../../../sim/course.ts';
import type { World } from '../../../sim/state.ts';
import { isInGloom, lanternBurns, lanternReach } from '../../../sim/world/light.ts';
import type { Lighting } from '../../stage/lighting.ts';
import type { Joint } from '../rig/joint.ts';
import type { Troupe } from '../troupe.ts';
import { Storey } from './storey.ts';

const FLAME = new Color(0xffa84c).multiplyScalar(4.2);
const STARVED_FLAME = new Color(0xff6a24).multiplyScalar(4.2);
/** Ticks from out to fully lit, and back. */
const KINDLING = toTicks(1.5);
/** Ticks of fuel with which it begins to gutter, and the strength that it has sunk to when they are gone. */
const GUTTERING = toTicks(15);
const LAST_STRENGTH = 0.45;
/** The shares of its light that a flicker takes, and that a starved flame loses in a dip. */
const FLICKER = 0.22;
const DIP = 0.7;
/** Dips a second, at most: too few to count as flashing. */
const DIP_RATE = 2.6;
/** The share of its reach that the weakest flame keeps. */
const LEAST_REACH = 0.55;

/** What an empty lantern keeps in the gloom. Its reach is in metres, of which about the first 1.5 can be seen. */
const EMBER = { color: new Color(0xff4a1a).multiplyScalar(1.5), reach: 2.1, size: 0.4 };
/** Metres a tick by which its reach follows the fuel, so that a blow which drains it is seen to. */
const DRAWING_IN = 0.06;

const place = new Vector3();

/** The flame of the knight's lantern, the light that it gives, and whether he is indoors. */
export class LanternLight {
  /** From 0 to 1, before any flicker. */
  private strength = 0;
  /** From 0 to 1, as of the last tick. */
  private brightness = 0;
  private lastBrightness = 0;
  private radius = 0;
  private indoors = 0;
  /** From 0 to 1, as he goes into a gloom. */
  private gloomy = 0;
  private readonly storey = new Storey();

  /** Make it once the troupe is shown. `comfort.flashes` scales its flicker. */
  constructor(
    private readonly stage: { lighting: Lighting; troupe: Troupe; comfort: { readonly flashes: number } },
    private readonly course: Course,
    world: World,
  ) {
    this.burn(world, true);
  }

  /** Call after every tick, once the troupe has observed it. */
  observe(world: World): void {
    this.burn(
      world,
      world.events.some(({ type }) => type === 'respawn'),
    );
  }

  /** Call once the troupe is drawn. */
  draw(blend: number): void {
    const { lanternPlace, lanternColor, lanternStorey, indoors } = this.stage.lighting;
    const brightness = lerp(this.lastBrightness, this.brightness, blend);
    const reach = brightness > 0 ? this.radius * lerp(LEAST_REACH, 1, brightness) : 0;
    this.flame?.drawnAt(place);
    lanternPlace.set(place.x, place.y, place.z, Math.max(reach, EMBER.reach * this.gloomy));
    lanternStorey.set(this.storey.floor, this.storey.ceiling);
    indoors.value = smooth(0, 1, this.indoors);
    lanternColor.lerpColors(STARVED_FLAME, FLAME, brightness).multiplyScalar(brightness);
    lanternColor.lerp(EMBER.color, this.gloomy * (1 - brightness) ** 2);
  }

  /** A change of gear gives the knight a new body. */
  private get flame(): Joint | undefined {
    return this.stage.troupe.actors[0]?.animator.puppet.find('lanternFlame');
  }

  private burn(world: World, snap: boolean): void {
    const { fuel, build } = world.knight;
    const fed = lerp(LAST_STRENGTH, 1, saturate(fuel / GUTTERING));
    const wanted = lanternBurns(world, this.course) ? fed : 0;
    this.strength = snap ? wanted : approach(this.strength, wanted, 1 / KINDLING);
    const brightness = smooth(0, 1, this.strength) * this.flicker(world.tick * DT, fuel);
    this.lastBrightness = snap ? brightness : this.brightness;
    this.brightness = brightness;
    this.storey.follow(this.course.terrain.solids, world.knight, snap);
    const enclosed = Number(this.storey.roofed || this.course.rules.moods[world.mood].dark);
    this.indoors = snap ? enclosed : approach(this.indoors, enclosed, 1 / KINDLING);
    const inGloom = isInGloom(world, this.course);
    const radius = inGloom ? lanternReach(world.knight, this.course) : build.radius;
    this.gloomy = snap ? Number(inGloom) : approach(this.gloomy, Number(inGloom), 1 / KINDLING);
    this.radius = snap ? radius : approach(this.radius, radius, DRAWING_IN);
    this.flame?.scale.setScalar(Math.max(Math.sqrt(brightness), EMBER.size * this.gloomy));
  }

  private flicker(seconds: number, fuel: number): number {
    const flutter = FLICKER * (0.6 * noise(seconds * 5, 0) + 0.4 * noise(seconds * 13, 0, 1));
    const dip = DIP * smooth(GUTTERING, GUTTERING * 0.8, fuel) * smooth(0.35, 0.8, noise(seconds * DIP_RATE, 0, 2));
    const { flashes } = this.stage.comfort;
    return (1 - flutter * flashes) * (1 - dip * flashes);
  }
}
