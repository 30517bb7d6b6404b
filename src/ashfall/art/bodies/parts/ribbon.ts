import type { Vector3 } from 'three';
import { curve, smooth, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import type { Figure } from '../figure.ts';
import { chainOf, chainSkin } from '../rig.ts';

interface RibbonOptions {
  /** Its bones are this and a number, from 0. */
  name: string;
  /** The bone that it is tied to, and where. */
  from: string;
  position: Vector3;
  length: number;
  /** Spread evenly from the knot to the end. */
  widths: readonly number[];
}

const LINKS = 4;
/** The share of its length that the swallowtail takes out of the middle. */
const FORK = 0.22;

/** A strip of cloth with a forked, frayed end, on a chain of bones for `rig/ribbon.ts` to stream. */
export function ribbon(figure: Figure, cloth: Material, { name, from, position, length, widths }: RibbonOptions): void {
  const { rig } = figure;
  const chain = chainOf(name, LINKS);
  // It is bound at right angles to what it is tied to, which would otherwise mark its baked occlusion.
  rig.add(chain[0], from, position, Math.PI / 2);
  rig.extend(chain, vec(0, -length / LINKS));
  const surface: Surface = (u, v) =>
    vec(
      (u - 0.5) * curve(widths, v),
      -v * length * (1 - FORK * (1 - Math.abs(u * 2 - 1))),
      Math.sin(u * 7 + v * 9) * 0.016,
    );
  const skin = chainSkin(rig, chain, -length);
  const wear = (_: number, v: number) => smooth(0.6, 1, v) * 0.55;
  figure.on(chain[0], () => figure.detail(() => grid(figure, surface, cloth, { columns: 4, rows: 10, wear })), skin);
}
