import type { Figures } from '../../game.ts';

/** `row` sets a few large figures side by side; `list` sets any number one under another. */
export function FigureList({ figures, kind }: { figures: Figures; kind: 'row' | 'list' }) {
  return (
    <dl class={`figure-${kind}`}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
