import type { Box } from '../../../core/geometry.ts';
import type { Act } from '../acts/act.ts';
import { Pen } from '../paint/pen.ts';
import type { Survey } from '../terrain/survey.ts';
import { Terrain } from '../terrain/terrain.ts';
import { paintBackWall } from './wall.ts';

/** The back walls in sight. They are painted in chunks as the terrain is, and copied into another's draw. */
export class Interior {
  private readonly walls: Terrain;
  private readonly gathered = new Pen();

  constructor(survey: Survey, act: Act) {
    this.walls = new Terrain(survey, act, [{ paint: (patch) => paintBackWall(patch, act.ground), reach: 20 }]);
  }

  paint(pen: Pen, sight: Box): void {
    this.walls.gather(this.gathered, sight);
    pen.append(this.gathered, this.gathered.count);
  }
}
