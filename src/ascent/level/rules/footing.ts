// The rules about what lies under things.

import { AIR, overlaps, overlapsAcross } from '../../../core/collision/body.ts';
import { moverSpan } from '../../../core/collision/mover.ts';
import { cutsAtSomeTime } from '../cycles.ts';
import { sweepsOver } from '../sweeps-over.ts';
import { bodySize } from '../terrain.ts';
import { above, type Fault, type Named, partsBeside, SLIP, type Survey, shown } from './survey.ts';

/** A player who appears at the spawn or a checkpoint, and touches nothing, stays alive. */
export function* checkStarts(survey: Survey): Generator<Fault> {
  for (const start of survey.starts) {
    const problem = dangerAt(start, survey);
    if (problem) yield { object: start.label, problem };
  }
}

function dangerAt({ left: x, bottom: y }: Named, survey: Survey): string | undefined {
  const body = { x, y, ...bodySize(survey.tuning), ground: AIR };
  const standing = { left: x - body.halfWidth, right: x + body.halfWidth, bottom: y + SLIP, top: y + body.height };
  const [block] = survey.blocksIn(standing);
  if (block) return `is inside ${block.label}`;

  const fall = { ...standing, bottom: survey.level.killPlane };
  const carriers = survey.movers.filter((mover) => overlapsAcross(body, mover) && Math.abs(mover.top - y) <= SLIP);
  const [ground] = [...survey.groundIn(fall), ...carriers, ...survey.blocksIn(fall)]
    .filter(({ top }) => top <= y + SLIP)
    .sort((one, other) => other.top - one.top);
  const [spikes] = survey.spikesIn({ ...fall, bottom: ground?.top ?? fall.bottom });
  if (spikes) return `${overlaps(body, spikes) ? 'touches' : 'drops the player onto'} ${spikes.label}`;
  if (!ground) return 'has no ground beneath it';
  if (survey.crumbling.includes(ground)) return `stands on ${ground.label}, which crumbles`;

  const landed = { ...body, y: ground.top };
  const mover = survey.movers.find((one) => one !== ground && !one.oneWay && sweepsOver(one, landed));
  if (mover) return `is in the way of ${mover.label}`;
  const hazards = [...survey.level.blades, ...survey.level.pendulums];
  const cutting = hazards.find((hazard) => cutsAtSomeTime(hazard, landed));
  return (
    cutting &&
    `is in the way of the ${'length' in cutting ? 'pendulum' : 'blade'} at ${shown(cutting.x)},${shown(-cutting.y)}`
  );
}

export function* checkGoals({ goals, groundIn, spikesIn, level }: Survey): Generator<Fault> {
  if (goals.length === 0) yield { object: 'the map', problem: 'has no goal; add a rectangle of class "goal"' };
  for (const goal of goals) {
    const isSafe = (ground: Named): boolean => {
      const under = { ...ground, left: Math.max(ground.left, goal.left), right: Math.min(ground.right, goal.right) };
      return ground.top < goal.top && partsBeside(under, spikesIn(above(under, goal.top - ground.top))).length > 0;
    };
    if (!groundIn({ ...goal, bottom: level.killPlane }).some(isSafe))
      yield { object: goal.label, problem: 'has no ground under it that is fixed and free of spikes' };
  }
}

/** Terrain may run on down past the kill plane, as long as no top that is open to the air does. */
export function* checkKillPlane(survey: Survey): Generator<Fault> {
  const { killPlane } = survey.level;
  const isBare = (floor: Named) => partsBeside(floor, survey.blocksIn(above(floor, SLIP))).length > 0;
  const floors = [...survey.solids, ...survey.oneWays, ...survey.crumbling];
  const sunk = [
    ...floors.filter((floor) => floor.top <= killPlane && isBare(floor)),
    ...survey.movers.filter((mover) => moverSpan({ ...mover, bottom: mover.top }).bottom <= killPlane),
    ...[...survey.starts, ...survey.goals, ...survey.spikes].filter(({ bottom }) => bottom <= killPlane),
  ];
  for (const { label } of sunk)
    yield { object: label, problem: `is not above the kill plane, which is at y ${shown(-killPlane)}` };
}
