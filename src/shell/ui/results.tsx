import { Leave, OtherLevels, SaveReplay } from './choices.tsx';
import { useShell } from './context.ts';
import { Choice, Menu } from './menu.tsx';

/** What follows a finished level: its figures, each by the key of its label, and where to go next. */
export function Results({ title, figures }: { title: string; figures: Record<string, string | number> }) {
  const { session, text } = useShell();
  return (
    <Menu title={title}>
      <dl class="figures">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{text(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Choice label={text('menu.again')} onChoose={() => session.restart()} />
      <OtherLevels />
      <SaveReplay />
      <Leave />
    </Menu>
  );
}
