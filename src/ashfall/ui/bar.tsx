import { useLive } from '../../shell/ui/context.ts';

interface BarProps {
  kind: 'health' | 'stamina';
  label: string;
  most: number;
  read: () => number;
  /** Raise this to flash the bar. */
  refusals?: number;
}

/** Its length grows with its maximum, and what was just lost lingers behind the fill. */
export function Bar({ kind, label, most, read, refusals = 0 }: BarProps) {
  const value = useLive(() => Math.ceil(read())).value;
  return (
    <div class={`bar ${kind}`} style={{ '--most': most, '--share': value / most }}>
      <meter aria-label={label} value={value} max={most} />
      <span class="lost" />
      <span class="fill" />
      {refusals > 0 && <span class="refusal" key={refusals} />}
    </div>
  );
}
