import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { type Placement, SIZES } from '../../input/touch-layout.ts';
import { useShell } from '../context.ts';
import { Choice, Menu } from '../menu/menu.tsx';
import { useStack } from '../menu/stack.tsx';
import { percent, Stepper } from '../menu/stepper.tsx';
import { TouchControl } from './control.tsx';

const SIZE_STEP = 4;
const SIZE_STEPS = Array.from(
  { length: (SIZES.most - SIZES.least) / SIZE_STEP + 1 },
  (_, i) => SIZES.least + i * SIZE_STEP,
);
const OPACITIES = Array.from({ length: 10 }, (_, i) => (i + 1) / 10);

/** Drag a control to move it. The panel sizes and fades the one last touched. */
export function TouchEditor() {
  const { settings, text } = useShell();
  const { close } = useStack();
  const layout = settings.touchLayout.value;
  const selected = useSignal(Object.keys(layout)[0]);
  const area = useRef<HTMLDivElement>(null);
  /** From the finger to the middle of the control it drags, so that the control does not jump to it. */
  const grip = useRef({ x: 0, y: 0 });
  const change = (control: string, changes: Partial<Placement>) =>
    settings.change({ [`touch.${control}`]: { ...layout[control], ...changes } });

  const grab = (control: string, event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { x, y, width } = event.currentTarget.getBoundingClientRect();
    grip.current = { x: x + width / 2 - event.x, y: y + width / 2 - event.y };
    event.currentTarget.setPointerCapture(event.pointerId);
    selected.value = control;
  };
  const drag = (control: string, event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (!area.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = area.current.getBoundingClientRect();
    const x = Math.round(clamp(event.x + grip.current.x - left, 0, Math.floor(width)));
    const y = Math.round(clamp(bottom - event.y - grip.current.y, 0, height));
    change(control, x < width / 2 ? { side: 'left', x, y } : { side: 'right', x: Math.round(width - x), y });
  };

  const { size, opacity } = layout[selected.value];
  return (
    <div class="touch-editor">
      <div class="safe-area" ref={area}>
        {Object.entries(layout).map(([control, placement]) => (
          <TouchControl
            key={control}
            control={control}
            placement={placement}
            lit={control === selected.value}
            onPointerDown={(event) => grab(control, event)}
            onPointerMove={(event) => drag(control, event)}
          />
        ))}
      </div>
      <Menu title={text('touch.drag')} kind="form panel" offersBack={false}>
        <Stepper
          label={text('touch.control')}
          values={Object.keys(layout)}
          value={selected.value}
          show={(control) => text(`control.${control}`)}
          onChange={(control) => {
            selected.value = control;
          }}
        />
        <Stepper
          label={text('touch.size')}
          values={SIZE_STEPS}
          value={size}
          show={String}
          onChange={(size) => change(selected.value, { size })}
        />
        <Stepper
          label={text('touch.opacity')}
          values={OPACITIES}
          value={opacity}
          show={percent}
          onChange={(opacity) => change(selected.value, { opacity })}
        />
        <Choice label={text('settings.defaults')} onChoose={() => settings.reset('touch.')} />
        <Choice label={text('menu.back')} onChoose={() => close?.()} />
      </Menu>
    </div>
  );
}
