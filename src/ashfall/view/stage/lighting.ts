import { Color, Matrix4, Vector2, Vector3, Vector4 } from 'three';
import { Texture } from './gpu/texture.ts';
import { UniformBlock } from './gpu/uniform-block.ts';
import { LutFade } from './lut.ts';
import { blankMood, membersOf } from './mood.ts';

export const LAMP_COUNT = 3;
/** Only the nearest lamps light the air around them. */
export const HAZY_LAMP_COUNT = 2;
export const CONTACT_COUNT = 8;
/** The most bodies of water in one picture. */
export const WATER_COUNT = 3;
/** Likewise. */
export const GLOOM_COUNT = 4;
export const CRESSET_COUNT = 3;

const several = <Item>(length: number, create: () => Item): Item[] => Array.from({ length }, create);

/** What any shader may read. Each field of the mood, and each that `momentBlock` lists, is a uniform of the same name. */
export class Lighting {
  readonly mood = blankMood();
  /** Set it after writing to the mood, which is only sent then. */
  moodChanged = true;
  /** Lightning has added to the mood, so it has to be mixed again. */
  glaring = false;
  readonly cameraPosition = new Vector3();
  readonly viewMatrix = new Matrix4();
  readonly projectionMatrix = new Matrix4();
  /** From the world to clip space, and back. The way back is known only while there is water in view. */
  readonly toScreen = new Matrix4();
  readonly fromScreen = new Matrix4();
  readonly sunOnScreen = new Vector2();
  /** 0 after a cut to somewhere that is still being built, and otherwise up to 1. */
  readonly revealed = { value: 1 };
  /** Feet that darken the ground under them. w is the radius in metres, or 0 when unused. */
  readonly contacts = several(CONTACT_COUNT, () => new Vector4(0, 0, 0, 0));
  /** Contacts are this much wider where they stand in for shadows. */
  readonly contactSpread = { value: 1 };
  /** w is how much the lamp lights the air. */
  readonly lampPlaces = several(LAMP_COUNT, () => new Vector4());
  readonly lampColors = several(LAMP_COUNT, () => new Color(0));
  /** The one light that a fight gives off. */
  readonly flarePlace = new Vector3();
  readonly flareColor = new Color(0);
  /** The knight's lantern. w is its reach in metres, or 0 when it is out. */
  readonly lanternPlace = new Vector4(0, 0, 0, 0);
  readonly lanternColor = new Color(0);
  /** The heights between which it shines. */
  readonly lanternStorey = new Vector2();
  /** 1 under a roof or in the dark, where fighters have no bright sky to stand against. */
  readonly indoors = { value: 0 };
  /** How bright the lightning in the sky is, and a number that picks its path. */
  readonly bolt = new Vector2();
  /** How strongly a failing heart, a boss's change of phase and travel show. */
  readonly pulse = new Vector3();
  /** Where the boss was. w is the seconds since. */
  readonly pulsePlace = new Vector4();
  readonly luts = new LutFade();
  /** Left, right, bottom and top. The first `waterCount` are in view. */
  readonly waters = several(WATER_COUNT, () => new Vector4());
  readonly flows = several(WATER_COUNT, () => ({ value: 0 }));
  readonly waterCount = { value: 0, whole: true };
  /** Likewise, for rot water. */
  readonly meres = several(WATER_COUNT, () => new Vector4());
  readonly mereCount = { value: 0, whole: true };
  /** Likewise, for glooms. */
  readonly glooms = several(GLOOM_COUNT, () => new Vector4());
  readonly gloomCount = { value: 0, whole: true };
  /** The place of each fire, the radius of gloom that it holds back, and how wholly, from 0 to 1. */
  readonly cressets = several(CRESSET_COUNT, () => new Vector4(0, 0, 1, 0));
  readonly shadowMatrix = new Matrix4();
  readonly shadowTexel = new Vector2();
  /** Seconds. */
  readonly time = { value: 0 };
  /** The mood's wind, summed over those seconds. */
  readonly windDrift = { value: 0 };
  /** The level's own wind around the knight, in m/s to the right. */
  readonly gale = { value: 0 };
  /** The height at which the ground mist is thickest. */
  readonly mistFloor = { value: 0 };
  readonly textures = {
    surfaces: new Texture({ kind: 'TEXTURE_2D_ARRAY', filter: 'mipmaps', tiles: true }),
    shadowMap: new Texture({ format: 'DEPTH_COMPONENT16', filter: 'compares' }),
    lutFrom: this.luts.from,
    lutTo: this.luts.to,
  };
  readonly moodBlock = new UniformBlock('Mood', membersOf(this.mood));
  readonly momentBlock = new UniformBlock('Moment', {
    time: this.time,
    windDrift: this.windDrift,
    gale: this.gale,
    mistFloor: this.mistFloor,
    indoors: this.indoors,
    revealed: this.revealed,
    contactSpread: this.contactSpread,
    lutShare: this.luts.share,
    waterCount: this.waterCount,
    mereCount: this.mereCount,
    gloomCount: this.gloomCount,
    flows: this.flows,
    sunOnScreen: this.sunOnScreen,
    shadowTexel: this.shadowTexel,
    lanternStorey: this.lanternStorey,
    bolt: this.bolt,
    cameraPosition: this.cameraPosition,
    flarePlace: this.flarePlace,
    flareColor: this.flareColor,
    lanternColor: this.lanternColor,
    pulse: this.pulse,
    pulsePlace: this.pulsePlace,
    lanternPlace: this.lanternPlace,
    contacts: this.contacts,
    lampPlaces: this.lampPlaces,
    lampColors: this.lampColors,
    waters: this.waters,
    meres: this.meres,
    glooms: this.glooms,
    cressets: this.cressets,
    viewMatrix: this.viewMatrix,
    projectionMatrix: this.projectionMatrix,
    toScreen: this.toScreen,
    fromScreen: this.fromScreen,
    shadowMatrix: this.shadowMatrix,
  });
}
