import type { BodyModel } from './figure.ts';

interface Body {
  /** In this directory. The body is baked again when a file there, or any that one of them imports, has changed. */
  folder: string;
  build(): Promise<BodyModel>;
}

const KNIGHTS_GEAR = [
  'plate',
  'leathers',
  'bulwark',
  'vestments',
  'longsword',
  'greatsword',
  'spear',
  'twinblades',
  'brand',
  'crozier',
  'stormblade',
  'kite',
  'buckler',
  'tower',
  'bark',
  'aegis',
];

const knightsPart = (item: string): Body => ({
  folder: 'knight',
  build: async () => (await import('./knight/knight.ts')).KNIGHT_PARTS[item](),
});

/** Everything that is baked to a glTF of its own, by name. Each is imported only when it is built. */
export const BODIES: Record<string, Body> = {
  ...Object.fromEntries(KNIGHTS_GEAR.map((item) => [item, knightsPart(item)])),
  gravewretch: {
    folder: 'areas/village/gravewretch',
    build: async () => (await import('./areas/village/gravewretch/gravewretch.ts')).buildGravewretch(),
  },
  cultist: {
    folder: 'areas/village/cultist',
    build: async () => (await import('./areas/village/cultist/cultist.ts')).buildCultist(),
  },
  warden: {
    folder: 'areas/village/warden',
    build: async () => (await import('./areas/village/warden/warden.ts')).buildWarden(),
  },
  bell_bearer: {
    folder: 'areas/village/bell-bearer',
    build: async () => (await import('./areas/village/bell-bearer/bell-bearer.ts')).buildBellBearer(),
  },
  cadwyn: {
    folder: 'areas/village/cadwyn',
    build: async () => (await import('./areas/village/cadwyn/cadwyn.ts')).buildCadwyn(),
  },
  thistle: {
    folder: 'areas/thornwood/thistle',
    build: async () => (await import('./areas/thornwood/thistle/thistle.ts')).buildThistle(),
  },
  husk: { folder: 'areas/village/husk', build: async () => (await import('./areas/village/husk/husk.ts')).buildHusk() },
  tusker: {
    folder: 'areas/thornwood/tusker',
    build: async () => (await import('./areas/thornwood/tusker/tusker.ts')).buildTusker(),
  },
  stalker: {
    folder: 'areas/thornwood/stalker',
    build: async () => (await import('./areas/thornwood/stalker/stalker.ts')).buildStalker(),
  },
  huntsman: {
    folder: 'areas/thornwood/huntsman',
    build: async () => (await import('./areas/thornwood/huntsman/huntsman.ts')).buildHuntsman(),
  },
  snuffer: {
    folder: 'areas/ossuary/snuffer',
    build: async () => (await import('./areas/ossuary/snuffer/snuffer.ts')).buildSnuffer(),
  },
  sentinel: {
    folder: 'areas/ossuary/sentinel',
    build: async () => (await import('./areas/ossuary/sentinel/sentinel.ts')).buildSentinel(),
  },
  anchorite: {
    folder: 'areas/ossuary/anchorite',
    build: async () => (await import('./areas/ossuary/anchorite/anchorite.ts')).buildAnchorite(),
  },
  gargoyle: {
    folder: 'areas/bastion/gargoyle',
    build: async () => (await import('./areas/bastion/gargoyle/gargoyle.ts')).buildGargoyle(),
  },
  paladin: {
    folder: 'areas/bastion/paladin',
    build: async () => (await import('./areas/bastion/paladin/paladin.ts')).buildPaladin(),
  },
  castellan: {
    folder: 'areas/bastion/castellan',
    build: async () => (await import('./areas/bastion/castellan/castellan.ts')).buildCastellan(),
  },
  bass: {
    folder: 'areas/ossuary/choir',
    build: async () => (await import('./areas/ossuary/choir/bass.ts')).buildBass(),
  },
  alto: {
    folder: 'areas/ossuary/choir',
    build: async () => (await import('./areas/ossuary/choir/alto.ts')).buildAlto(),
  },
  treble: {
    folder: 'areas/ossuary/choir',
    build: async () => (await import('./areas/ossuary/choir/treble.ts')).buildTreble(),
  },
  king: { folder: 'areas/bastion/king', build: async () => (await import('./areas/bastion/king/king.ts')).buildKing() },
  sexton: { folder: 'folk/sexton', build: async () => (await import('./folk/sexton/sexton.ts')).buildSexton() },
  smith: { folder: 'folk/smith', build: async () => (await import('./folk/smith/smith.ts')).buildSmith() },
};
