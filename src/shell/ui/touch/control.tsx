import type { HTMLAttributes } from 'preact';
import type { Placement } from '../../input/touch-layout.ts';
import { useShell } from '../context.ts';
import { Icon } from '../icon.tsx';

interface Props extends HTMLAttributes<HTMLDivElement> {
  control: string;
  placement: Placement;
  lit: boolean;
}

/** One control where the layout puts it. The style sheet keeps all of it inside the safe area. */
export function TouchControl({ control, placement: { side, x, y, size, opacity }, lit, ...events }: Props) {
  const path = useShell().game.icons[control];
  const style = { '--x': `${x}px`, '--y': `${y}px`, '--size': `${size}px`, '--opacity': opacity };
  return (
    <div class="touch-control" data-control={control} data-side={side} data-lit={lit} style={style} {...events}>
      {control === 'stick' ? <span class="knob" /> : <Icon path={path} />}
    </div>
  );
}
