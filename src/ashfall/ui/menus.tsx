// What Ashfall adds to the shell's menus.

import { commandToward } from '../../core/assists.ts';
import type { Menus } from '../../shell/game.ts';
import type { Options } from '../../shell/settings/options.ts';
import { useShell } from '../../shell/ui/context.ts';
import { Menu, Opens } from '../../shell/ui/menu/menu.tsx';
import { Option } from '../../shell/ui/screens/settings.tsx';
import type { Campaign } from '../campaign/campaign.ts';

export const MENUS: Menus<Campaign> = {
  Settings: () => <Opens label={useShell().text('menu.assists')} menu={<AssistMenu />} />,
  Picture: () => <Option name="damageNumbers" />,
};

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

export const assistDue = ({ sim }: Campaign, { damageTaken, parryWindow }: Options): string | undefined =>
  commandToward({ damage: damageTaken * 100, parry: parryWindow * 100 }, sim.assists);
