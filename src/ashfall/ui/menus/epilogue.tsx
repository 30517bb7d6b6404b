// The end of the journey: what came of it, the credits, and where to go from there.

import { useSignal } from '@preact/signals';
import type { Figures } from '../../../shell/game.ts';
import { formatTimePlayed } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Choice, Confirm, Menu, Opens } from '../../../shell/ui/menu/menu.tsx';
import { MenuStack } from '../../../shell/ui/menu/stack.tsx';
import { Results } from '../../../shell/ui/screens/results.tsx';
import { CreditLines } from '../../../shell/ui/screens/title.tsx';
import { BOSSES } from '../../campaign/areas.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { useWords } from '../words.ts';
import './epilogue.css';

const LINES = [
  'ashfall.epilogue.hearth',
  'ashfall.epilogue.ossuary',
  'ashfall.epilogue.thornwood',
  'ashfall.epilogue.village',
  'ashfall.epilogue.snow',
];

/** A page for each press. Going back turns one back: it is the pad's roll as well, and must not skip the ending. */
export function Epilogue({ campaign }: { campaign: Campaign }) {
  const { text, optional } = useWords();
  const page = useSignal(0);
  const turnBack = () => {
    page.value = Math.max(0, page.value - 1);
  };
  if (page.value > LINES.length) return <Reckoning campaign={campaign} />;
  const onward = <Choice label={text('menu.continue')} onChoose={() => page.value++} />;
  return (
    <MenuStack>
      {page.value < LINES.length ? (
        <Menu key="lines" title={text('ashfall.ending.title')} kind="epilogue" onBack={turnBack} footer={onward}>
          <p key={page.value} role="status">
            {text(LINES[page.value])}
          </p>
        </Menu>
      ) : (
        <Menu key="credits" title="Ashfall" kind="prose roll" onBack={turnBack} footer={onward}>
          <dl>
            {BOSSES.map((boss) => (
              <div key={boss}>
                <dt>{text(`ashfall.enemy.${boss}`)}</dt>
                <dd>{optional(`ashfall.epithet.${boss}`)}</dd>
              </div>
            ))}
          </dl>
          <p class="thanks">{text('ashfall.ending.thanks')}</p>
          <CreditLines />
        </Menu>
      )}
    </MenuStack>
  );
}

function Reckoning({ campaign }: { campaign: Campaign }) {
  const visit = useShell().session.visit.value;
  const { text } = useWords();
  const { ticksPlayed, deaths } = campaign.save;
  const figures: Figures = [
    [text('progress.played'), formatTimePlayed(ticksPlayed)],
    [text('ashfall.ending.level'), campaign.sim.character.stats.level],
    [text('progress.deaths'), deaths],
  ];
  const question = (
    <Confirm
      question={text('ashfall.renew.question')}
      detail={text('ashfall.renew.detail')}
      answer={text('ashfall.renew.answer')}
      onConfirm={() => visit?.recorder.command('renew')}
    />
  );
  return (
    <Results title={text('ashfall.ending.title')} figures={figures} again="ashfall.ending.back">
      {visit?.kind === 'saved' && <Opens label={text('ashfall.renew.title')} menu={question} />}
    </Results>
  );
}
