import { place, type TouchLayout } from '../../shell/input/touch-layout.ts';
import { COMMON_ICONS } from '../../shell/ui/icon.tsx';

export const TOUCH_LAYOUT: TouchLayout = {
  left: place('left', 40, 92, 72),
  right: place('left', 140, 92, 72),
  down: place('left', 90, 30),
  jump: place('right', 48, 56, 88),
  dash: place('right', 146, 42, 76),
  restart: place('right', 32, 172),
};

export const ICONS = {
  ...COMMON_ICONS,
  dash: 'M9 6l6 6-6 6M15 6l6 6-6 6M2 9h4M2 15h4',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4',
};
