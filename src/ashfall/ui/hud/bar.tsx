import { useLive } from '../../../shell/ui/context.ts';

interface BarProps {
  /** A class for the style sheet. */
  kind: string;
  label: string;
  most: number;
  read: () => number;
  /** Raise this to flash the bar. */
  refusals?: number;
  /** Shares of its length to mark. */
  notches?: number[];
}

/** Its length grows with its maximum, and what was just lost lingers behind the fill. */
export function Bar({ kind, label, most, read, refusals = 0, notches = [] }: BarProps) {
  const value = useLive(() => Math.ceil(read())).value;
  return (
    <div class={`bar ${kind}`} style={{ '--most': most, '--share': value / most }}>
      <meter aria-label={label} value={value} max={most} />
      <span class="lost" />
      <span class="fill" />
      {notches.map((share) => (
        <span class="notch" key={share} style={{ '--at': share }} />
      ))}
      {refusals > 0 && <span class="refusal" key={refusals} />}
    </div>
  );
}
