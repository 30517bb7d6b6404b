/** Percent between two lines, where one line cannot be redrawn. */
const LOG_STEP = 25;

const CLEAR_LINE = '\r\u001b[K';

/** How far long work has got, on standard error: a terminal has one line redrawn, and a log gets a line for each change. */
export class Progress {
  private shown = '';
  private readonly redraws = process.stderr.isTTY;

  show(line: string): void {
    if (line !== this.shown) process.stderr.write(this.redraws ? CLEAR_LINE + line : `${line}\n`);
    this.shown = line;
  }

  showShare(work: string, share: number): void {
    const step = this.redraws ? 1 : LOG_STEP;
    this.show(`${work}: ${Math.floor((share * 100) / step) * step}%`);
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.redraws && this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = '';
  }
}

/** Leaves no line of progress in the way of the result, or of a fault. */
export function withProgress<T>(work: (progress: Progress) => T): T {
  const progress = new Progress();
  try {
    return work(progress);
  } finally {
    progress.clear();
  }
}
