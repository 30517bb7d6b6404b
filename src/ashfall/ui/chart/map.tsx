// The map, as a screen of its own.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../core/geometry.ts';
import { MENU_BINDINGS, PAD } from '../../../shell/input/bindings.ts';
import { useGlide } from '../../../shell/overview/gestures.ts';
import { type Tool, Toolbar } from '../../../shell/overview/toolbar.tsx';
import { titleAt } from '../../../shell/shell.ts';
import { useControl, useShell } from '../../../shell/ui/context.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { useStack } from '../../../shell/ui/menu/stack.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { secretsOf } from '../hud/tidings.tsx';
import { ICONS } from '../touch.ts';
import { Chart, onMap, SIGNS, Sign, useCharting } from './chart.tsx';

/** From the top of the chart to its bottom, as it opens. */
const METRES = 48;
const ZOOM_STEP = 1.6;

export function MapScreen({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { session, settings, text } = shell;
  const { close = () => session.resume() } = useStack();
  const charting = useCharting(campaign);
  const { lens, survey } = charting;
  const { knight } = campaign.sim;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.focus(), []);
  useGlide(useMemo(() => ({ nudge: ({ x, y }: Point) => lens.drag({ x: -x, y: -y }) }), [lens]));

  const zoom = (factor: number) => {
    const { x, y, width, height } = lens.view;
    lens.show({ x: x + width / 2, y: y + height / 2 }, lens.unit / factor);
  };
  const { back, confirm } = MENU_BINDINGS;
  const { keys, pad } = settings.bindings.value.map;
  const tools: Tool[] = [
    { label: text('menu.back'), keys: [...back.keys, ...keys], pad: [...back.pad, ...pad], use: close },
    { label: text('ashfall.map.centre'), ...confirm, use: () => lens.show(onMap(knight)) },
    { label: text('ashfall.map.out'), keys: ['KeyQ', 'Minus'], pad: [PAD.leftBumper], use: () => zoom(1 / ZOOM_STEP) },
    { label: text('ashfall.map.in'), keys: ['KeyE', 'Equal'], pad: [PAD.rightBumper], use: () => zoom(ZOOM_STEP) },
  ];
  const kinds = [...new Set(survey.marks.map(({ kind }) => kind))].reverse();
  const secrets = secretsOf(campaign);
  const title = titleAt(shell, session.visit.value);
  return (
    <div class="veil overview map">
      <div class="menu" role="dialog" aria-modal="true" aria-label={text('control.map')} tabIndex={-1} ref={root}>
        <header>
          <h1>{title}</h1>
          {secrets.found > 0 && <p>{`${text('ashfall.secrets')} ${secrets.found} / ${secrets.all}`}</p>}
        </header>
        <div class="leaf">
          <Chart {...charting} focus={knight} metres={METRES} />
          <ul class="legend">
            {kinds.map((kind) => (
              <li key={kind}>
                <Sign kind={kind} /> {text(SIGNS[kind][1])}
              </li>
            ))}
          </ul>
        </div>
        <Toolbar tools={tools} />
      </div>
    </div>
  );
}

/** Opens the map from the game: by its control, or by a button beside the pause button. */
export function MapOpener({ campaign }: { campaign: Campaign }) {
  const { session, devices, text } = useShell();
  const open = () => session.pauseOn(() => <MapScreen campaign={campaign} />);
  useControl('map', open);
  if (devices.inHand.value !== 'touch' || session.paused.value) return null;
  return (
    <button type="button" class="map-button" aria-label={text('control.map')} onClick={open}>
      <Icon path={ICONS.map} />
    </button>
  );
}
