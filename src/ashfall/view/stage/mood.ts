import { Color, Vector3 } from 'three';

/** Everything that sets a place's light and air. Colours are linear and may exceed 1; directions point at the light. */
export interface Mood {
  sunDirection: Vector3;
  /** Where the sun is drawn: lower than where it lights from, so that it is in the frame and still clears the roofs. */
  glowDirection: Vector3;
  sunColor: Color;
  skyLight: Color;
  groundLight: Color;
  /** The air's colour away from the sun, toward it, and right around it. */
  fogCool: Color;
  fogWarm: Color;
  fogHot: Color;
  /** Metres from the camera: behind the action. */
  fogStart: number;
  /** Per metre. Mist adds to fog at the ground, and thins with height by its falloff. */
  fogDensity: number;
  mistDensity: number;
  mistFalloff: number;
  /** Fighters have a key and a rim light of their own; scenery gets the share `fill` of the key. */
  keyDirection: Vector3;
  keyColor: Color;
  rimColor: Color;
  fill: number;
  /** Multiplies what stands between the camera and the fight. */
  foregroundShade: Color;
  wind: number;
  exposure: number;
  vignette: number;
  grain: number;
  bloomStrength: number;
  sunRays: number;
}

const light = (hex: number, power: number): Color => new Color(hex).multiplyScalar(power);

/** Golden dusk, teal shadows. */
export const VILLAGE_MOOD: Mood = {
  sunDirection: new Vector3(-0.26, 0.33, -1).normalize(),
  glowDirection: new Vector3(-0.155, 0.15, -1).normalize(),
  sunColor: light(0xffc785, 3.4),
  skyLight: light(0x58a4bc, 1.2),
  groundLight: light(0x4a4038, 0.6),
  fogCool: light(0x205262, 1.15),
  fogWarm: light(0xc78a4b, 0.8),
  fogHot: light(0xffb868, 1.55),
  fogStart: 8.6,
  fogDensity: 0.0135,
  mistDensity: 0.04,
  mistFalloff: 0.6,
  keyDirection: new Vector3(-0.55, 0.6, 0.55).normalize(),
  keyColor: light(0xffdcb4, 0.85),
  rimColor: light(0xffb868, 4.5),
  fill: 0.52,
  foregroundShade: new Color(0.17, 0.25, 0.3),
  wind: 0.35,
  exposure: 1.16,
  vignette: 0.62,
  grain: 0.012,
  bloomStrength: 0.22,
  sunRays: 0.42,
};
