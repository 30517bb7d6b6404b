import { useSignal, useSignalEffect } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { isIdle } from '../../coach.ts';
import type { Campaign } from '../../game.ts';
import { Fingers, type Surface } from '../../input/fingers.ts';
import { useLive, useShell } from '../context.ts';
import { COMMON_ICONS, Icon } from '../icon.tsx';
import { TouchControl } from './control.tsx';

/** The share of the screen, from the stick's side, in which a thumb makes the stick appear. */
const STICK_REACH = 0.4;

/** After the finish no control is drawn, and a tap anywhere is the press that cuts the banner short. */
const ONE_BUTTON: Surface = { targets: [{ control: 'jump', x: 0, y: 0, radius: Infinity }] };

/** The glass over the game. It is there whatever the device in hand, so that the first touch already plays. */
export function TouchControls({ campaign }: { campaign: Campaign }) {
  const { devices, settings, session, game, debugging, text } = useShell();
  const fingers = useMemo(() => new Fingers(), []);
  const glass = useRef<HTMLDivElement>(null);
  const held = useSignal<string[]>([]);
  const layout = settings.options.value.touchControls === 'shown' ? settings.touchLayout.value : {};
  const controls = useMemo(() => Object.keys(game.touchLayout), [game]);
  /** A bit for each control that has no use now. It is read on every tick, so it builds nothing. */
  const idle = useLive(() => {
    if (devices.inHand.value !== 'touch') return 0;
    const coach = session.coach.value;
    let bits = 0;
    for (let i = 0; i < controls.length; i++)
      if (game.offers?.(controls[i], campaign) === false || isIdle(controls[i], coach)) bits |= 1 << i;
    return bits;
  }).value;
  const finished = useLive(() => campaign.finished).value;

  const update = (time: number) => {
    held.value = fingers.controls;
    devices.touch(held.peek(), time);
    placeStick(glass.current, fingers);
  };
  useSignalEffect(() => {
    devices.interruptions.value;
    fingers.liftAll();
    update(0);
  });
  const onPointerDown = (event: PointerEvent) => {
    if (event.pointerType === 'mouse' || !glass.current) return;
    fingers.land(event.pointerId, event, finished ? ONE_BUTTON : survey(glass.current), event.timeStamp);
    if (fingers.tappedWithThree) debugging.value = !debugging.value;
    update(event.timeStamp);
  };
  const onPointerMove = (event: PointerEvent) => {
    if (event.pointerType === 'mouse') return;
    fingers.move(event.pointerId, event);
    update(event.timeStamp);
  };
  const onPointerUp = (event: PointerEvent) => {
    fingers.lift(event.pointerId);
    update(event.timeStamp);
  };

  const shown = devices.inHand.value === 'touch' && !finished;
  return (
    <>
      <div
        class="glass"
        ref={glass}
        {...{ onPointerDown, onPointerMove, onPointerUp }}
        onPointerCancel={() => devices.releaseAll()}
        // Or the tap would also click the menu that has opened under it.
        onTouchEnd={(event) => finished && event.cancelable && event.preventDefault()}
      >
        <div class="safe-area" data-shown={shown}>
          {Object.entries(layout)
            .filter(([control]) => !(idle & (1 << controls.indexOf(control))))
            .map(([control, placement]) => (
              <TouchControl key={control} control={control} placement={placement} lit={held.value.includes(control)} />
            ))}
        </div>
      </div>
      {shown && (
        // No setting moves or hides it, so the settings can always be reached.
        <button
          type="button"
          class="pause-button"
          aria-label={text('control.pause')}
          onPointerDown={() => session.pause()}
        >
          <Icon path={COMMON_ICONS.pause} />
        </button>
      )}
    </>
  );
}

/** Measures the controls where they really are, after the safe area has had its say. */
function survey(glass: HTMLElement): Surface {
  const surface: Surface = { targets: [] };
  for (const element of glass.querySelectorAll<HTMLElement>('.touch-control')) {
    const { control = '', side } = element.dataset;
    const { x, y, width } = element.getBoundingClientRect();
    const radius = width / 2;
    const from = side === 'left' ? 0 : innerWidth * (1 - STICK_REACH);
    if (control === 'stick') surface.stick = { from, to: from + innerWidth * STICK_REACH, radius };
    else surface.targets.push({ control, x: x + radius, y: y + radius, radius });
  }
  return surface;
}

/** Draws the stick under the thumb that holds it, or back at its place. */
function placeStick(glass: HTMLElement | null, { stick: finger }: Fingers): void {
  const stick = glass?.querySelector<HTMLElement>('[data-control="stick"]');
  const knob = stick?.firstElementChild;
  if (!stick || !(knob instanceof HTMLElement)) return;
  stick.style.translate = '';
  knob.style.translate = '';
  if (!finger) return;
  const { start, now } = finger;
  const { x, y, width } = stick.getBoundingClientRect();
  const within = Math.min(1, (width * 0.7) / Math.hypot(now.x - start.x, now.y - start.y));
  stick.style.translate = `${start.x - x - width / 2}px ${start.y - y - width / 2}px`;
  knob.style.translate = `${(now.x - start.x) * within}px ${(now.y - start.y) * within}px`;
}
