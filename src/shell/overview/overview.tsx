import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../core/geometry.ts';
import { parseScript } from '../../core/script.ts';
import { tryOut } from '../imports/importing.ts';
import { roomAt } from '../imports/places.ts';
import { type Binding, MENU_BINDINGS, PAD } from '../input/bindings.ts';
import { titleAt } from '../shell.ts';
import { usePresses, useShell } from '../ui/context.ts';
import { Choice } from '../ui/menu/menu.tsx';
import { useStack } from '../ui/menu/stack.tsx';
import { Caps } from '../ui/prompt.tsx';
import { type Destination, levelAt } from '../visit.ts';
import { useGlide } from './gestures.ts';
import { Lens } from './lens.ts';
import { Picture } from './picture.tsx';
import { planOf } from './plan.ts';
import { useFinding, Verdict } from './route-marks.tsx';
import type { Finding } from './routes.ts';
import './overview.css';

/** CSS pixels by which a finger may miss the top of the ground. */
const FINGER = 18;

interface Tool extends Binding {
  label: string;
  use(): void;
}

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
  useTools(tools);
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

/** The directions are the cursor's, so each tool has a key and a button of its own. Tab reaches them as well. */
function useTools(tools: Tool[]): void {
  usePresses((source, { repeated }) => {
    const tabbedTo = document.querySelector<HTMLElement>('.overview .choice:focus-visible');
    const tool = tools.find(({ keys, pad }) => keys.includes(source) || pad.includes(source));
    if (!repeated && tabbedTo && MENU_BINDINGS.confirm.keys.includes(source)) tabbedTo.click();
    else if (!repeated) tool?.use();
    return !/^(Tab|F\d+)$/.test(source);
  });
}

function Toolbar({ tools }: { tools: Tool[] }) {
  const device = useShell().devices.inHand.value;
  return (
    <div class="toolbar">
      {tools.map((tool) => (
        <Choice key={tool.keys[0]} label={tool.label} onChoose={tool.use}>
          {device !== 'touch' && <Caps sources={tool[device].slice(0, 1)} />} {tool.label}
        </Choice>
      ))}
    </div>
  );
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
