// What Ashfall adds to the shell's menus.

import { commandToward } from '../../../core/assists.ts';
import type { Menus } from '../../../shell/game.ts';
import type { Options } from '../../../shell/settings/options.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Menu, Opens } from '../../../shell/ui/menu/menu.tsx';
import { Option } from '../../../shell/ui/screens/settings.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { Rematch } from '../../campaign/rematch.ts';
import { MapScreen } from '../chart/map.tsx';
import { CharacterMenu } from '../ledger/character.tsx';
import { BackToJourney, LevelsMenu } from './levels.tsx';
import { TrainingMenu } from './training.tsx';

export const MENUS: Menus<Campaign> = {
  Levels: LevelsMenu,
  Pause: PauseChoices,
  Settings: () => <Opens label={useShell().text('menu.assists')} menu={<AssistMenu />} />,
  Picture: () => (
    <>
      <Option name="damageNumbers" />
      <Option name="phantom" />
    </>
  ),
};

function PauseChoices({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  return (
    <>
      {campaign.practice && !(campaign instanceof Rematch) && (
        <Opens label={text('ashfall.gym.title')} menu={<TrainingMenu campaign={campaign} />} />
      )}
      <BackToJourney campaign={campaign} />
      <Opens label={text('control.map')} menu={<MapScreen campaign={campaign} />} />
      <Opens label={text('ashfall.character.title')} menu={<CharacterMenu campaign={campaign} />} />
    </>
  );
}

function AssistMenu() {
  const { text } = useShell();
  return (
    <Menu title={text('menu.assists')} kind="form">
      <p>{text('ashfall.assistsDetail')}</p>
      <Option name="damageTaken" />
      <Option name="parryWindow" />
      <Option name="gameSpeed" />
    </Menu>
  );
}

export const assistDue = (campaign: Campaign, { damageTaken, parryWindow, gameSpeed }: Options): string | undefined =>
  commandToward({ damage: damageTaken * 100, parry: parryWindow * 100 }, campaign.sim.assists) ??
  (campaign instanceof Rematch ? commandToward({ slow: gameSpeed < 1 }, campaign.pace) : undefined);

/** A rematch has nothing to lose, and starts over at once. */
export function restartWarning(campaign: Campaign): string | undefined {
  if (campaign instanceof Rematch) return undefined;
  if (campaign.practice) return 'ashfall.restart.practice';
  return campaign.restartDrops && campaign.save.bloodstain ? 'ashfall.restart.bloodstain' : 'ashfall.restart.journey';
}
