// What a ledger's pane and heading are made of.

import { Prompt } from '../../../shell/ui/prompt.tsx';
import { type Character, STATS, type Stats } from '../../level/character.ts';
import type { Rules } from '../../level/rules/rules.ts';
import { buildOf } from '../../sim/build.ts';
import { Emblem } from '../emblems.tsx';
import { useWords } from '../words.ts';
import type { Change, Figure } from './figures.ts';

export const Lore = ({ line }: { line: string }) => (
  <p class="lore">
    <Prompt line={line} />
  </p>
);

/** A change has an arrow as well as a colour, for eyes that confuse the two colours. */
export function Figures({ figures }: { figures: (Figure | Change)[] }) {
  const { text, number } = useWords();
  return (
    <dl class="figures">
      {figures.map((figure) => {
        const { label, value, unit } = figure;
        const change = 'from' in figure ? figure : undefined;
        return (
          <div key={label} data-better={change?.better} data-rises={change && value > change.from}>
            <dt>{text(label)}</dt>
            <dd>
              {change && <span class="from">{number(change.from, unit.digits)} › </span>}
              {number(value, unit.digits) + unit.suffix}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** So much of something, after its emblem. `short` marks a price that cannot be met. */
export function Amount({ of, count, short }: { of: 'embers' | 'ore'; count: number; short?: boolean }) {
  const { text, number } = useWords();
  return (
    <span class="amount" data-short={short} title={text(`ashfall.item.${of}`)}>
      <Emblem of={of} />
      {number(count)}
    </span>
  );
}

export function Holdings({ character: { stats, points, ore }, embers }: { character: Character; embers: number }) {
  const { text } = useWords();
  return (
    <p class="holdings">
      <span>{text('ashfall.level', { level: stats.level })}</span>
      {points > 0 && <Banked points={points} />}
      {ore > 0 && <Amount of="ore" count={ore} />}
      <Amount of="embers" count={embers} />
    </p>
  );
}

export function Banked({ points }: { points: number }) {
  return (
    <span class="amount banked" title={useWords().text('ashfall.points.banked')}>
      <Emblem of="points" />
      {points}
    </span>
  );
}

/** A notch marks each load at which the roll changes. */
export function LoadGauge({ character, rules }: { character: Character; rules: Rules }) {
  const { text } = useWords();
  const { load, loadClass } = buildOf(character, rules);
  return (
    <p class="load-gauge" data-load={loadClass}>
      <Emblem of="load" />
      <span class="gauge" style={{ '--share': Math.min(1, load) }}>
        {rules.loads.slice(1).map(({ from }) => (
          <i key={from} style={{ '--at': from }} />
        ))}
      </span>
      {text(`ashfall.load.${loadClass}`)}
    </p>
  );
}

export function StatList({ stats }: { stats: Stats }) {
  const { text } = useWords();
  return (
    <dl class="figures">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt>
            <Emblem of={stat} /> {text(`ashfall.stat.${stat}`)}
          </dt>
          <dd>{stats[stat]}</dd>
        </div>
      ))}
    </dl>
  );
}
