// The list of levels: the journey, rematches, and the rooms that leave the save alone.

import { useLayoutEffect } from 'preact/hooks';
import type { Content } from '../../../shell/game.ts';
import { KeptLevels } from '../../../shell/imports/screens.tsx';
import { levelName } from '../../../shell/shell.ts';
import { formatTime } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Choice, Menu } from '../../../shell/ui/menu/menu.tsx';
import { begin } from '../../../shell/ui/screens/choices.tsx';
import { AREAS, areasKnownTo, BOSSES, FIRST_AREA } from '../../campaign/areas.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { rematchesIn } from '../../campaign/rematch.ts';
import type { Save } from '../../campaign/save.ts';
import { bossName } from '../../level/rules/enemy.ts';

/** In the order in which a newcomer would want them, each with the key of what it is for. */
const PURPOSES = new Map([
  ['ashfall/movement-gym', 'ashfall.room.movement'],
  ['ashfall/combat-gym', 'ashfall.room.combat'],
  ['ashfall/gauntlet', 'ashfall.room.gauntlet'],
  ['ashfall/mood-walk', 'ashfall.room.moods'],
]);

const BOSS_ROOMS = BOSSES.map((boss) => `ashfall/${boss}`);

export function LevelsMenu({ save }: { save?: Save }) {
  const { text, content } = useShell();
  const shipped = Object.keys(content.value.catalogue).filter((id) => !AREAS.includes(id));
  const rooms = [...new Set([...PURPOSES.keys(), ...BOSS_ROOMS, ...shipped])].filter((id) => shipped.includes(id));
  const roomOf = (id: string) => {
    const purpose = PURPOSES.get(id);
    return <LevelChoice key={id} id={id} note={purpose && text(purpose)} />;
  };
  return (
    <Menu title={text('menu.levels')}>
      <h2>{text('ashfall.journey')}</h2>
      <LevelChoice
        id={save?.area ?? FIRST_AREA}
        resumes
        note={save?.character && text('ashfall.level', { level: save.character.stats.level })}
      />
      {save && <Rematches save={save} />}
      <h2>{text('ashfall.practice')}</h2>
      {rooms.filter((id) => !BOSS_ROOMS.includes(id)).map(roomOf)}
      <h2>{text('ashfall.room.bosses')}</h2>
      {rooms.filter((id) => BOSS_ROOMS.includes(id)).map(roomOf)}
      <KeptLevels />
    </Menu>
  );
}

/** One that `resumes` is only named by its id: it plays on from wherever the save is when it is chosen. */
function LevelChoice({ id, note, resumes }: { id: string; note?: string; resumes?: boolean }) {
  const shell = useShell();
  const name = levelName(shell, id);
  return (
    <Choice label={name} onChoose={() => begin(shell, resumes ? undefined : id)}>
      {name}
      {note && <small>{note}</small>}
    </Choice>
  );
}

/** Offered wherever the player has stepped aside from a journey: in a rematch, or in a practice room. */
export function BackToJourney({ campaign }: { campaign: Campaign }) {
  const { session, saves, text } = useShell();
  if (!campaign.practice || session.visit.value?.kind !== 'saved') return null;
  if (!(saves.current.data as Save | undefined)?.character) return null;
  return <Choice label={text('ashfall.backToJourney')} onChoose={() => session.play()} />;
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
