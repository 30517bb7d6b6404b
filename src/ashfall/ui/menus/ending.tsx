// What follows the goal of the journey or of a practice room, or a rematch that is won.

import type { Figures } from '../../../shell/game.ts';
import { formatTime } from '../../../shell/time.ts';
import { Results } from '../../../shell/ui/screens/results.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { Rematch } from '../../campaign/rematch.ts';
import { isAlive } from '../../sim/fighter.ts';
import { useWords } from '../words.ts';
import { Epilogue } from './epilogue.tsx';
import { BackToJourney } from './levels.tsx';

export function Ending({ campaign, area }: { campaign: Campaign; area: string }) {
  const { text } = useWords();
  if (campaign instanceof Rematch) return <RematchEnding rematch={campaign} />;
  if (campaign.ended) return <Epilogue campaign={campaign} />;
  const { enemies, embers, deaths } = campaign.sim;
  const figures: Figures = [
    [text('ashfall.slain'), `${enemies.filter((enemy) => !isAlive(enemy)).length} / ${enemies.length}`],
    [text('ashfall.embers'), embers],
    [text('progress.deaths'), deaths],
  ];
  return (
    <Results title={area} figures={figures}>
      <BackToJourney campaign={campaign} />
    </Results>
  );
}

function RematchEnding({ rematch }: { rematch: Rematch }) {
  const { text } = useWords();
  const { boss, bout, best } = rematch;
  const figures: Figures = [[text('ashfall.rematch.time'), formatTime(bout.ticks)]];
  if (best !== undefined && !bout.record) figures.push([text('ashfall.rematch.best'), formatTime(best)]);
  return (
    <Results title={text(`ashfall.enemy.${boss}`)} figures={figures} again="ashfall.rematch.again">
      {bout.record && <p class="verdict">{text('ashfall.rematch.record')}</p>}
      {bout.assisted && <p>{text('ashfall.rematch.assisted')}</p>}
      <BackToJourney campaign={rematch} />
    </Results>
  );
}
