import { Color, type IUniform, Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { blankMood, type Mood } from './mood.ts';

export const LAMP_COUNT = 3;
/** Only the nearest lamps light the air around them. */
export const HAZY_LAMP_COUNT = 2;
export const CONTACT_COUNT = 8;

const several = <Item>(length: number, create: () => Item): Item[] => Array.from({ length }, create);

const following = (mood: Mood, name: keyof Mood): IUniform => ({
  get value() {
    return mood[name];
  },
});

/** The uniforms that all of the stage's materials share. Each field of the mood is a uniform of the same name. */
export class Lighting {
  /** Whatever reads this reads it every frame, so writing to it is all that a change of mood takes. */
  readonly mood = blankMood();
  /** Feet that darken the ground under them. w is the radius in metres, or 0 when unused. */
  readonly contacts = several(CONTACT_COUNT, () => new Vector4(0, 0, 0, 0));
  /** w is how much the lamp lights the air. */
  readonly lampPlaces = several(LAMP_COUNT, () => new Vector4());
  readonly lampColors = several(LAMP_COUNT, () => new Color(0));
  /** The one light that a fight gives off. */
  readonly flarePlace = new Vector3();
  readonly flareColor = new Color(0);
  /** The knight's lantern. w is its reach in metres, or 0 when it is out. */
  readonly lanternPlace = new Vector4(0, 0, 0, 0);
  readonly lanternColor = new Color(0);
  readonly shadowMatrix = new Matrix4();
  readonly shadowTexel = new Vector2();
  readonly shadowMap: IUniform<Texture | null> = { value: null };
  readonly surfaces: IUniform<Texture | null> = { value: null };
  /** Seconds. */
  readonly time = { value: 0 };
  /** The mood's wind, summed over those seconds. */
  readonly windDrift = { value: 0 };
  /** The height at which the ground mist is thickest. */
  readonly mistFloor = { value: 0 };
  readonly uniforms: Record<string, IUniform>;

  constructor() {
    const names = Object.keys(this.mood) as (keyof Mood)[];
    this.uniforms = {
      ...Object.fromEntries(names.map((name) => [name, following(this.mood, name)])),
      contacts: { value: this.contacts },
      lampPlaces: { value: this.lampPlaces },
      lampColors: { value: this.lampColors },
      flarePlace: { value: this.flarePlace },
      flareColor: { value: this.flareColor },
      lanternPlace: { value: this.lanternPlace },
      lanternColor: { value: this.lanternColor },
      shadowMatrix: { value: this.shadowMatrix },
      shadowTexel: { value: this.shadowTexel },
      shadowMap: this.shadowMap,
      surfaces: this.surfaces,
      time: this.time,
      windDrift: this.windDrift,
      mistFloor: this.mistFloor,
    };
  }
}
