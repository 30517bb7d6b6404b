import { place, type TouchLayout } from '../../shell/input/touch-layout.ts';
import { COMMON_ICONS } from '../../shell/ui/icon.tsx';

export const TOUCH_LAYOUT: TouchLayout = {
  left: place('left', 40, 92, 72),
  right: place('left', 140, 92, 72),
  down: place('left', 90, 30),
  jump: place('right', 48, 56, 88),
  dash: place('right', 146, 42, 76),
  spin: place('right', 136, 126),
  grapple: place('right', 48, 146),
  item: place('right', 230, 42),
  rewind: place('left', 40, 184),
  step: place('left', 120, 184),
  restart: place('right', 32, 230),
};

export const ICONS = {
  ...COMMON_ICONS,
  dash: 'M9 6l6 6-6 6M15 6l6 6-6 6M2 9h4M2 15h4',
  spin: 'M12 12a2 2 0 1 1 2 2 4 4 0 0 1-4-4 6 6 0 0 1 10 2 8 8 0 1 1-14-5.3',
  grapple: 'M4 20l9.5-9.5M16 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 15v5h5',
  item: 'M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  step: 'M6 6l8 6-8 6zM18 6v12',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4',
};
