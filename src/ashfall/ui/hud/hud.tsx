import { useMemo } from 'preact/hooks';
import { toTicks } from '../../../core/ticks.ts';
import { titleAt } from '../../../shell/shell.ts';
import { useEventCount, useEveryTick, useLive, useShell } from '../../../shell/ui/context.ts';
import { ControlsPanel } from '../../../shell/ui/controls.tsx';
import { Hint } from '../../../shell/ui/prompt.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { Rematch } from '../../campaign/rematch.ts';
import { isAlive } from '../../sim/fighter.ts';
import { MapOpener } from '../chart/map.tsx';
import { Ending } from '../menus/ending.tsx';
import { Visit } from '../visits/visit.tsx';
import { useWords } from '../words.ts';
import { BossBar } from './boss-bar.tsx';
import { Chronicle } from './chronicle.ts';
import { hintOf } from './hints.ts';
import { leadsOn, Passage } from './passage.tsx';
import { proclamationOf } from './proclamation.ts';
import { Speech } from './speech.tsx';
import { TidingCard, Toll } from './tidings.tsx';
import { Entrance, PlaceName } from './titles.tsx';
import { Vitals } from './vitals.tsx';
import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/cinzel/latin-500.css';
import '../ashfall.css';
import './tidings.css';
import './vitals.css';
import './lantern.css';

const FADE_BEFORE_RESPAWN = toTicks(0.5);
/** Ticks from the finish. A rematch finishes only when the boss has crumbled, and has kept the player waiting already. */
const BEFORE_RESULTS = { goal: toTicks(2.5), rematch: toTicks(1) };

export function Hud({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { text, optional, advice } = useWords();
  const name = titleAt(shell, shell.session.visit.value);
  const { sim: world, course, state } = campaign;
  const chronicle = useMemo(() => new Chronicle(campaign), [campaign]);
  useEveryTick(() => chronicle.note());
  const wakings = useEventCount(() => world.events.some(({ type }) => type === 'respawn')).value;
  const hint = useLive(() => hintOf(campaign, chronicle.place.peek()?.opening === false)).value;
  const proclamation = useLive(() => proclamationOf(chronicle)).value;
  const onward = leadsOn(shell.session.visit.value);
  const wait = BEFORE_RESULTS[campaign instanceof Rematch ? 'rematch' : 'goal'];
  const over = useLive(() => state.sinceGoal >= wait && !(onward && world.departure)).value;
  const dark = useLive(
    () => !isAlive(world.knight) && world.knight.actionTick >= course.rules.combat.deathScreen - FADE_BEFORE_RESPAWN,
  ).value;
  return (
    <>
      <Vitals campaign={campaign} chronicle={chronicle} />
      <BossBar campaign={campaign} />
      <PlaceName chronicle={chronicle} area={name} hushed={proclamation !== undefined || over} />
      <Entrance campaign={campaign} />
      <MapOpener campaign={campaign} />
      <ControlsPanel atStart={false} />
      <Hint line={hint && advice(hint)} />
      {proclamation && !over && (
        <p class="proclamation" data-kind={proclamation} key={proclamation} role="status">
          {text(proclamation)}
          {proclamation === 'ashfall.felled' && (
            <small>{optional(`ashfall.epitaph.${chronicle.vanquished.value}`)}</small>
          )}
        </p>
      )}
      {proclamation === 'ashfall.died' && <Toll chronicle={chronicle} />}
      <TidingCard chronicle={chronicle} />
      <Speech campaign={campaign} />
      <div class="darkness" data-shown={dark} />
      {wakings > 0 && <div class="darkness lifting" key={wakings} />}
      {onward && <Passage campaign={campaign} />}
      <Visit campaign={campaign} chronicle={chronicle} />
      {over && <Ending campaign={campaign} area={name} />}
    </>
  );
}
