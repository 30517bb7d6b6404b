// LiveSplit's splits file, version 1.7.0.

import { TICKS_PER_SECOND } from '../../../core/ticks.ts';
import { escapeXml } from '../../../core/xml.ts';
import { formatTimePlayed } from '../../../shell/time.ts';
import type { Timer } from '../../campaign/save.ts';

/** `00:01:07.2500000`. */
function timeSpan(ticks: number): string {
  const fraction = (ticks % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  return formatTimePlayed(ticks).padStart('00:00:00'.length, '0') + fraction.toFixed(7).slice(1);
}

/** The game has only its own time. It is given as both kinds, so that it shows whichever a layout compares against. */
const times = (ticks: number | undefined): string =>
  ticks === undefined ? '' : `<RealTime>${timeSpan(ticks)}</RealTime><GameTime>${timeSpan(ticks)}</GameTime>`;

/** Holds the best clean run or, until there is one, the latest run as far as it has got. */
export function liveSplitFile(timer: Timer, levels: { id: string; name: string }[]): string {
  const { attempts, latest, best, bestSegments } = timer;
  const { splits, assisted } = latest && Object.keys(best).length === 0 ? latest : { splits: best, assisted: false };
  const segments = levels.map(
    ({ id, name }) => `
    <Segment>
      <Name>${escapeXml(name)}</Name>
      <Icon />
      <SplitTimes>
        <SplitTime name="Personal Best">${times(splits[id])}</SplitTime>
      </SplitTimes>
      <BestSegmentTime>${times(bestSegments[id])}</BestSegmentTime>
      <SegmentHistory />
    </Segment>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<Run version="1.7.0">
  <GameIcon />
  <GameName>Ascent</GameName>
  <CategoryName>${assisted ? 'Any% (assisted)' : 'Any%'}</CategoryName>
  <Metadata>
    <Run id="" />
    <Platform usesEmulator="False" />
    <Region />
    <Variables />
  </Metadata>
  <Offset>00:00:00</Offset>
  <AttemptCount>${attempts}</AttemptCount>
  <AttemptHistory />
  <Segments>${segments.join('')}
  </Segments>
  <AutoSplitterSettings />
</Run>
`;
}
