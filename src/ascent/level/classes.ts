// What an Ascent map may hold. `npm run tiled` writes the Tiled project from this.

import * as v from 'valibot';
import { pieceClass } from '../../tiled/classes.ts';
import { COMMON_CLASSES } from '../../tiled/common-classes.ts';
import { LIMITS } from '../../tiled/limits.ts';
import { word } from '../../tiled/values.ts';
import { HINTS } from './level.ts';

export const CLASSES = {
  spawn: pieceClass(['point'], {}),
  solid: pieceClass(['rectangle'], {}),
  ...COMMON_CLASSES,
  crumbling: pieceClass(['rectangle'], {}, LIMITS.activePieces),
  checkpoint: pieceClass(['point'], {}, LIMITS.activePieces),
  hint: pieceClass(['rectangle'], { hint: v.optional(word(HINTS), 'jump') }),
};
