import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../core/geometry.ts';
import { parseScript } from '../../core/script.ts';
import { tryOut } from '../imports/importing.ts';
import { roomAt } from '../imports/places.ts';
import { MENU_BINDINGS, PAD } from '../input/bindings.ts';
import { titleAt } from '../shell.ts';
import { useShell } from '../ui/context.ts';
import { useStack } from '../ui/menu/stack.tsx';
import { type Destination, levelAt } from '../visit.ts';
import { useGlide } from './gestures.ts';
import { Lens } from './lens.ts';
import { Picture } from './picture.tsx';
import { planOf } from './plan.ts';
import { useFinding, Verdict } from './route-marks.tsx';
import type { Finding } from './routes.ts';
import { type Tool, Toolbar } from './toolbar.tsx';
import './overview.css';

/** CSS pixels by which a finger may miss the top of the ground. */
const FINGER = 18;

/** The whole level: for choosing where to start, and for seeing its route. The cursor begins at `from`, or the spawn. */
export function Overview({ destination, from }: { destination: Destination; from?: Point }) {
  const shell = useShell();
  const { game, content, notice, text } = shell;
  const { close } = useStack();
  const { plan, lens } = useMemo(() => {
    const plan = planOf(game.layout(levelAt(content.value, destination)));
    const spawn = plan.marks.find(({ kind }) => kind === 'spawn')?.places[0];
    return { plan, lens: new Lens(plan.bounds, from ?? spawn ?? { x: 0, y: 0 }) };
  }, [destination]);
  const finding = useFinding(destination);
  const refused = useSignal<Point | undefined>(undefined);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.focus();
    // It would lie over the heading.
    notice.value = undefined;
  }, []);

  const start = () => {
    const at = roomAt({ game, content: content.value }, destination, lens.cursor.value, FINGER * lens.unit);
    if (at) tryOut(shell, { ...destination, at });
    else refused.value = lens.cursor.value;
  };
  const tools: Tool[] = [
    { label: text('overview.start'), ...MENU_BINDINGS.confirm, use: start },
    { label: text('overview.zoom'), keys: ['KeyZ'], pad: [PAD.north], use: () => lens.cycleZoom() },
    ...useRouteTools(destination, finding),
    { label: text('menu.back'), ...MENU_BINDINGS.back, use: () => close?.() },
  ];

  useGlide(lens);

  const title = titleAt(shell, destination);
  return (
    <div class="veil overview">
      <div class="menu" role="dialog" aria-modal="true" aria-label={title} tabIndex={-1} ref={root}>
        <header>
          <h1>{title}</h1>
          <Guidance lens={lens} refused={refused.value} />
        </header>
        <Picture plan={plan} lens={lens} finding={finding} onDoubleClick={start} />
        {finding && <Verdict finding={finding} />}
        <Toolbar tools={tools} />
      </div>
    </div>
  );
}

function useRouteTools(destination: Destination, finding: Finding | undefined): Tool[] {
  const shell = useShell();
  const { routes, session, text } = shell;
  const { script, progress } = finding ?? {};
  const vocabulary = session.visit.value?.campaign.vocabulary;
  if (!routes || !vocabulary) return [];
  const ending = progress === undefined ? 'route.hide' : 'route.stop';
  const toggle = {
    label: text(finding ? ending : 'route.find'),
    keys: ['KeyR'],
    pad: [PAD.west],
    use: () => routes.toggle(),
  };
  if (!script) return [toggle];
  const watch = () => tryOut(shell, { ...destination, script: parseScript(script, vocabulary) });
  return [toggle, { label: text('route.watch'), keys: ['KeyV'], pad: [PAD.rightBumper], use: watch }];
}

const GUIDANCE = { keys: 'overview.byKeys', pad: 'overview.byPad', touch: 'overview.byTouch' };

function Guidance({ lens, refused }: { lens: Lens; refused: Point | undefined }) {
  const { devices, text } = useShell();
  const { x, y } = lens.cursor.value;
  return (
    <p>
      {refused === lens.cursor.value ? (
        <span role="alert">{text('overview.noRoom')}</span>
      ) : (
        text(GUIDANCE[devices.inHand.value])
      )}
      <output aria-live="off">
        {Math.round(x)}, {Math.round(y)}
      </output>
    </p>
  );
}
