// What Ascent adds to the shell's menus.

import type { Menus } from '../../../shell/game.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Confirm, Menu, Opens } from '../../../shell/ui/menu/menu.tsx';
import { Option } from '../../../shell/ui/screens/settings.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { Coaching } from './coaching.tsx';
import { LevelSelect } from './level-select.tsx';
import { Situation } from './situation.tsx';
import { OpenSplits } from './splits.tsx';

export const MENUS: Menus<Campaign> = {
  Levels: LevelSelect,
  Pause: ({ campaign }) => (
    <>
      <Situation campaign={campaign} />
      <Coaching />
    </>
  ),
  Settings,
  Picture: () => <Option name="theme" />,
  Progress: OpenSplits,
};

function Settings({ campaign }: { campaign: Campaign }) {
  return (
    <>
      <Option name="gameTimer" />
      <Opens label={useShell().text('menu.assists')} menu={<AssistMenu campaign={campaign} />} />
    </>
  );
}

function AssistMenu({ campaign }: { campaign: Campaign }) {
  const { session, text } = useShell();
  const visit = session.visit.value;
  const skip = () => {
    visit?.recorder.command('skip');
    session.play(campaign.next);
  };
  const question = (
    <Confirm
      question={text('ascent.skipQuestion')}
      detail={text('ascent.skipDetail')}
      answer={text('ascent.skip')}
      onConfirm={skip}
    />
  );
  return (
    <Menu title={text('menu.assists')} kind="form">
      <p>{text('ascent.assistsDetail')}</p>
      <Option name="gameSpeed" />
      <Option name="extraDashes" />
      <Option name="invincible" />
      {visit?.kind === 'saved' && campaign.next && <Opens label={text('ascent.skip')} menu={question} />}
    </Menu>
  );
}
