// What Ashfall adds to the shell's menus.

import { useLayoutEffect } from 'preact/hooks';
import { commandToward } from '../../../core/assists.ts';
import type { Content, Menus } from '../../../shell/game.ts';
import { KeptLevels } from '../../../shell/imports/screens.tsx';
import type { Options } from '../../../shell/settings/options.ts';
import { levelName } from '../../../shell/shell.ts';
import { formatTime } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Choice, Menu, Opens } from '../../../shell/ui/menu/menu.tsx';
import { begin } from '../../../shell/ui/screens/choices.tsx';
import { Option } from '../../../shell/ui/screens/settings.tsx';
import { AREAS, areasKnownTo, FIRST_AREA } from '../../campaign/areas.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { rematchesIn } from '../../campaign/rematch.ts';
import type { Save } from '../../campaign/save.ts';
import { bossName } from '../../level/rules/enemy.ts';
import { MapScreen } from '../chart/map.tsx';
import { CharacterMenu } from '../ledger/character.tsx';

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
      <Opens label={text('control.map')} menu={<MapScreen campaign={campaign} />} />
      <Opens label={text('ashfall.character.title')} menu={<CharacterMenu campaign={campaign} />} />
    </>
  );
}

function Rematches({ save }: { save: Save }) {
  const shell = useShell();
  const { text, session } = shell;
  const { levels, rules } = shell.content.value as Content<Campaign>;
  const areas = save.renewals ? AREAS : areasKnownTo(save);
  useLayoutEffect(() => void Promise.allSettled(areas.map((area) => session.download(area))), [areas.length]);
  const posts = areas
    .filter((area) => Object.hasOwn(levels, area))
    .flatMap((area) =>
      rematchesIn(levels[area], rules, save, area).map(({ key, kind }) => ({
        key,
        kind: bossName(kind, rules),
        area,
      })),
    );
  return (
    <>
      {posts.length > 0 && <h2>{text('ashfall.rematch.title')}</h2>}
      {posts.map(({ key, kind, area }) => {
        const best = save.rematches?.[kind];
        return (
          <Choice key={area + key} label={text(`ashfall.enemy.${kind}`)} onChoose={() => begin(shell, area, key)}>
            {text(`ashfall.enemy.${kind}`)}
            {best !== undefined && <small>{`${text('ashfall.rematch.best')} ${formatTime(best)}`}</small>}
          </Choice>
        );
      })}
    </>
  );
}

function LevelsMenu({ save }: { save?: Save }) {
  const shell = useShell();
  const { text, content } = shell;
  const area = save?.area ?? FIRST_AREA;
  const rooms = Object.keys(content.value.catalogue).filter((id) => !AREAS.includes(id));
  return (
    <Menu title={text('menu.levels')}>
      <h2>{text('ashfall.journey')}</h2>
      <Choice label={levelName(shell, area)} onChoose={() => begin(shell, area)}>
        {levelName(shell, area)}
        {save?.character && <small>{text('ashfall.level', { level: save.character.stats.level })}</small>}
      </Choice>
      {save && <Rematches save={save} />}
      <h2>{text('ashfall.practice')}</h2>
      {rooms.map((id) => (
        <Choice key={id} label={levelName(shell, id)} onChoose={() => begin(shell, id)} />
      ))}
      <KeptLevels />
    </Menu>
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

export const assistDue = ({ sim }: Campaign, { damageTaken, parryWindow }: Options): string | undefined =>
  commandToward({ damage: damageTaken * 100, parry: parryWindow * 100 }, sim.assists);
