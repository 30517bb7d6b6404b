import type { SetPiece } from '../../../level/set-pieces.ts';
import { Random } from '../../kit/random.ts';
import { armoury, ballista, barricade, effigy, standard } from '../areas/bastion/garrison.ts';
import { barbican, rampart, turret } from '../areas/bastion/towers.ts';
import { organ } from '../areas/ossuary/organ.ts';
import { cage, censer, chandelier, colossus, pyramid, saint, stalled, wax } from '../areas/ossuary/pieces.ts';
import { stalls } from '../areas/ossuary/stalls.ts';
import { bothy, clamp, grown, woodpile, wreck } from '../areas/thornwood/camps.ts';
import { hungLantern, landing, lookout } from '../areas/thornwood/foresters.ts';
import { giant } from '../areas/thornwood/giants.ts';
import { briarArch, thistles } from '../areas/thornwood/glade.ts';
import { bloat, mired, reeds, stilts } from '../areas/thornwood/mire.ts';
import { alder, oak, snag } from '../areas/thornwood/trees.ts';
import { boulder, bracken, log, menhir, thicket, thornArch, toadstools } from '../areas/thornwood/undergrowth.ts';
import { chapel } from '../areas/village/chapel.ts';
import { bridge, guildhall, watchtower } from '../areas/village/civic.ts';
import { cartwheel, fence, rubble, tree } from '../areas/village/debris.ts';
import { barn, corn, fieldwall, orchard, scarecrow } from '../areas/village/farmland.ts';
import { banner, bell, firebasket } from '../areas/village/forecourt.ts';
import { gate } from '../areas/village/gate.ts';
import { cottage, hall, house, townhouse } from '../areas/village/houses.ts';
import { crates, cross, pyre, stall, stocks, washing } from '../areas/village/market.ts';
import { angel, headstones, lychgate, railing, yew } from '../areas/village/memorials.ts';
import { barrels, cart, headframe, track } from '../areas/village/mining.ts';
import { belfry, colonnade, facade } from '../areas/village/minster.ts';
import { calvary, milestone, wagon } from '../areas/village/roadside.ts';
import { ruin } from '../areas/village/ruin.ts';
import { crucible } from '../areas/village/smelter/crucible.ts';
import { furnace, kilns, stack } from '../areas/village/smelter/furnaces.ts';
import { ingots, scrap, slag } from '../areas/village/smelter/heaps.ts';
import { bellows, crane, gantry, shed, waterwheel } from '../areas/village/smelter/machines.ts';
import { boil } from '../areas/village/smelter/melt.ts';
import { tomb } from '../areas/village/tomb.ts';
import { gibbet, graves, lantern, well } from '../areas/village/wayside.ts';
import { windmill } from '../areas/village/windmill.ts';
import { ashen } from '../parts/figures.ts';
import { bones, candles, sarcophagus, statue, tools, vein, winch } from '../underground/pieces.ts';
import { cresset } from './cresset.ts';
import type { Piece, PieceMaker } from './piece.ts';
import { anvil, forge } from './smithy.ts';
import { wayshrine } from './wayshrine.ts';
import { lectern, noticeboard, openGrave, stele } from './writings.ts';

/** Every kind that a map can name, and those that only styles place. */
const MAKERS = {
  house,
  hall,
  cottage,
  ruin,
  chapel,
  gate,
  headframe,
  windmill,
  tomb,
  track,
  cart,
  gibbet,
  well,
  lantern,
  graves,
  barrels,
  fence,
  tree,
  wheel: cartwheel,
  rubble,
  orchard,
  fieldwall,
  corn,
  milestone,
  wagon,
  ashen,
  scarecrow,
  calvary,
  barn,
  townhouse,
  stall,
  crates,
  cross,
  guildhall,
  bridge,
  watchtower,
  washing,
  stocks,
  pyre,
  yew,
  angel,
  headstones,
  railing,
  lychgate,
  belfry,
  colonnade,
  facade,
  bell,
  brazier: firebasket,
  banner,
  furnace,
  stack,
  kilns,
  shed,
  crucible,
  crane,
  bellows,
  waterwheel,
  gantry,
  slag,
  ingots,
  vein,
  winch,
  tools,
  statue,
  bones,
  sarcophagus,
  candles,
  stalled,
  chandelier,
  pyramid,
  saint,
  wax,
  censer,
  colossus,
  cage,
  organ,
  stalls,
  scrap,
  boil,
  oak,
  alder,
  snag,
  thicket,
  bracken,
  toadstools,
  log,
  boulder,
  menhir,
  thornArch,
  clamp,
  bothy,
  woodpile,
  wreck,
  grown,
  giant,
  lookout,
  landing,
  hungLantern,
  stilts,
  reeds,
  bloat,
  mired,
  thistles,
  briarArch,
  turret,
  rampart,
  barbican,
  standard,
  effigy,
  ballista,
  armoury,
  barricade,
  wayshrine,
  cresset,
  anvil,
  forge,
  stele,
  noticeboard,
  lectern,
  openGrave,
} satisfies Record<Exclude<SetPiece['kind'], 'clearing'>, PieceMaker> & Record<string, PieceMaker>;

export type PieceKind = keyof typeof MAKERS;

export const makePiece = (kind: PieceKind, seed: number): Piece => MAKERS[kind](new Random(seed));
