/** Phones of three or four device pixels to a CSS pixel show no gain beyond two, and pay for every one. */
const DENSEST = 2;

/** Reports the drawing buffer's size now and whenever the canvas, the zoom or the screen changes it. */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  scale: number,
  resize: (width: number, height: number) => void,
): void {
  let last = '';
  const measure = () => {
    const density = Math.min(devicePixelRatio, DENSEST) * scale;
    const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * density)));
    if (last !== `${width}x${height}`) resize(width, height);
    last = `${width}x${height}`;
  };
  measure();
  new ResizeObserver(measure).observe(canvas);
}
