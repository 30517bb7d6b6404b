import { basename } from 'node:path';
import { brokenRules } from '../../ashfall/bot/ways/check.ts';
import { footholdsOf } from '../../ashfall/bot/ways/footholds.ts';
import type { Survey } from '../../ashfall/bot/ways/survey.ts';
import { BadInput } from '../bad-input.ts';
import { writeText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { drawLevel } from '../picture/ascent/picture.ts';
import { drawArea } from '../picture/ashfall/picture.ts';
import { ascentCourse, counted, type SolverFlags, solveAloud, verdict } from '../solving.ts';
import { surveyOf } from '../ways.ts';

type Flags = SolverFlags & { out: string };

const OTHER_PICTURE = /\.(png|jpe?g|webp|gif|pdf)$/i;

function mapAscent(library: Library, level: string, flags: Flags) {
  const course = ascentCourse(library, level);
  const solution = solveAloud(course, flags);
  const summary = verdict(solution, flags);
  const picture = drawLevel(course, solution, { title: course.level.name || basename(level), summary });
  return { picture, summary, sound: solution.route !== undefined };
}

function mapAshfall(survey: Survey, level: string, { without, seeds }: Flags) {
  if (without || seeds > 1) throw new BadInput(`${level}: --without and --seeds are for Ascent's maps`);
  const broken = brokenRules(survey);
  const { footholds, links } = footholdsOf(survey);
  const sound = broken.length === 0;
  const summary = [
    counted(footholds.filter(({ reached }) => reached).length, 'foothold'),
    counted(links.length, 'link'),
    sound ? 'every level rule holds' : `${counted(broken.length, 'fault')}, which "check" lists`,
  ].join(', ');
  const title = survey.course.level.name || basename(level);
  return { picture: drawArea(survey, { footholds, links, broken }, { title, summary }), summary, sound };
}

/** The picture is written whatever is found: it is most use when something is wrong. */
export function map(library: Library, level: string, flags: Flags): void {
  if (OTHER_PICTURE.test(flags.out))
    throw new BadInput(`${flags.out}: the picture is an SVG; give a name that ends in .svg`);
  const survey = surveyOf(library, level);
  const { picture, summary, sound } = survey ? mapAshfall(survey, level, flags) : mapAscent(library, level, flags);
  writeText(flags.out, picture);
  console.log(summary);
  if (!sound) process.exitCode = 1;
}
