import { effect, type ReadonlySignal } from '@preact/signals';

/** Phones of three or four device pixels to a CSS pixel show no gain beyond two, and pay for every one. */
const DENSEST = 2;

/** The drawing buffer that the window calls for, at a render scale. */
export function bufferSize(scale: number): { width: number; height: number } {
  const density = Math.min(devicePixelRatio, DENSEST) * scale;
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * density)));
  return { width, height };
}

/** Reports the drawing buffer's size now, and whenever the scale, the canvas, the zoom or the screen changes it. */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  scale: ReadonlySignal<number>,
  resize: (width: number, height: number) => void,
): void {
  let last = '';
  const measure = () => {
    const { width, height } = bufferSize(scale.value);
    if (last !== `${width}x${height}`) resize(width, height);
    last = `${width}x${height}`;
  };
  effect(measure);
  new ResizeObserver(measure).observe(canvas);
}
