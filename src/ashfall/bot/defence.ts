// The answer to whatever would hit the knight where he stands.

import type { InputFrame } from '../../core/input.ts';
import { ACTION } from '../sim/actions.ts';
import { type Scene, sideOf } from '../sim/fighter.ts';
import { firstHit, type Path, type Threat } from './forecast.ts';
import { jumping, rolling, standing, toward, walking } from './paths.ts';
import { NOISE } from './senses.ts';

/** Ticks before a blow. It does not commit sooner, since a second attack may yet be seen. */
const COMMITS = 14;
/** By then it takes whatever chance is left. */
const LAST_MOMENT = 5;
/** The middle of the parry's window, less the slack that a forecast already has. */
const PARRIES = 4;
/** The share of its stamina under which it saves its rolls. */
const TIRED = 0.5;

interface Answer {
  input: InputFrame;
  path: Path | undefined;
}

/** Through the attacker first, which ends at its back. */
function dodges(side: number, scene: Scene): Answer[] {
  const { knight } = scene.world;
  const canRoll = knight.stamina >= scene.movesets[knight.moveset].roll.stamina;
  const rolls = [side, -side].map((way) => ({ input: ACTION.roll | toward(way), path: rolling(way, scene) }));
  return [...(canRoll ? rolls : []), { input: ACTION.jump, path: jumping(scene) }];
}

/** What it does about a blow that could be parried. Left to `choose`, it parries charges, and when short of stamina. */
export type Style = 'choose' | 'dodge' | 'parry';

/** Undefined if nothing would hit him. */
export function defend(threats: Threat[], style: Style, scene: Scene): InputFrame | undefined {
  const { knight } = scene.world;
  const still = standing(scene);
  const impact = firstHit(threats, still, NOISE);
  const threat = impact < Number.POSITIVE_INFINITY && threats.find((one) => one.meets(still, NOISE) === impact);
  if (!threat) return undefined;
  const side = sideOf(knight, { x: threat.x, y: 0 });
  const guard = ACTION.block | toward(side);
  const tired = knight.stamina < knight.maxStamina * TIRED;
  const parries = style === 'parry' || (style === 'choose' && (tired || threat.charges));
  if (parries && threat.harm.guard === 'parry') return impact <= PARRIES ? guard : 0;

  const escapes = ({ path }: Answer, slack: number) =>
    path && firstHit(threats, path, slack) === Number.POSITIVE_INFINITY;
  const away = { input: toward(-side), path: walking(-side, scene) };
  if (tired && escapes(away, NOISE)) return away.input;
  if (impact > COMMITS) return 0;
  const answers = [...dodges(side, scene), away];
  const sure = answers.find((answer) => escapes(answer, NOISE));
  if (sure || impact > LAST_MOMENT) return sure?.input ?? 0;
  if (threat.harm.guard !== 'none') return guard;
  return (answers.find((answer) => escapes(answer, 0)) ?? answers.find(({ path }) => path))?.input;
}
