import { effect } from '@preact/signals';
import { TickClock } from '../core/clock.ts';
import { extrasOf } from './extras.ts';
import { fitCanvas } from './graphics/canvas.ts';
import { timeFrame } from './graphics/trial.ts';
import { TIERS } from './quality.ts';
import type { Shell } from './shell.ts';
import type { Visit } from './visit.ts';

/** Runs the page's frames: devices in, ticks by the clock, a picture out. */
export function startLoop(shell: Shell): void {
  const { game, session, devices, settings, saves, meter, view, canvas, graphics } = shell;
  const { graphicsLost, refusal, debugging } = shell;
  const loadExtras = extrasOf(shell);
  const clock = new TickClock();
  const last: { visit?: Visit; time: number } = { visit: undefined, time: 0 };
  /** A paused game draws only when its picture is out of date, so that it costs a phone nothing. */
  let stale = true;

  fitCanvas(canvas, graphics.scale, (width, height) => {
    view.resize(width, height);
    stale = true;
  });
  let drawnAt = graphics.tier.value;
  graphics.tier.subscribe((tier) => {
    if (tier !== drawnAt) view.retier?.(TIERS[tier]);
    drawnAt = tier;
  });
  const mayRescale = () => !last.visit || !game.needsSteadyPicture?.(last.visit.campaign);
  effect(() => {
    settings.options.value;
    graphicsLost.value;
    if (debugging.value) meter.gpu.countDraws();
    stale = true;
  });
  /** These seldom change, so they are read from their signals when they do, and not on every frame. */
  const read = () => ({
    visit: session.visit.value,
    running: !session.paused.value && !saves.elsewhere.value && !refusal.value,
    options: settings.options.value,
    coach: session.coach.value,
    blind: graphicsLost.value,
    metered: debugging.value,
  });
  let present = read();
  effect(() => {
    present = read();
  });

  function frame(now: number): void {
    requestAnimationFrame(frame);
    // Asking the time is a sizeable share of a light frame, so the script is timed only while that is shown.
    const began = present.metered ? performance.now() : undefined;
    devices.poll();
    const { visit, running, options, coach, blind, metered } = present;
    const first = visit !== last.visit;
    const elapsed = first ? 0 : now - last.time;
    last.visit = visit;
    last.time = now;
    if (!visit || blind || !(running || stale || first)) return;

    const speed = options.gameSpeed * (coach?.pace ?? 1);
    const ticks = running ? clock.advance(elapsed * speed, devices.pressedAt !== undefined) : 0;
    for (let i = 0; i < ticks && present.visit === visit; i++) session.tick(visit, options);
    // Behind the title, where a stall costs the player nothing. A hidden page is slowed, and would mislead.
    if (first && !session.playing && !document.hidden) graphics.measure(() => timeFrame(canvas, () => view.draw(1)));
    if (running) graphics.pace(elapsed, mayRescale);
    if (metered) meter.gpu.beginFrame();
    view.draw(coach?.still ? 1 : clock.blend);
    stale = false;
    if (first && session.playing) performance.mark('playable');
    if (first) loadExtras();
    if (running && !first) meter.endFrame(elapsed, began === undefined ? undefined : performance.now() - began);
    if (ticks === 0 || devices.pressedAt === undefined) return;
    meter.notePress(performance.now() - devices.pressedAt, devices.inHand.value === 'touch');
    devices.pressedAt = undefined;
  }
  requestAnimationFrame(frame);
}
