import { type Bindings, DIRECTIONS, PAD, SHELL_BINDINGS } from '../../shell/input/bindings.ts';

export const BINDINGS: Bindings = {
  left: DIRECTIONS.left,
  right: DIRECTIONS.right,
  jump: { keys: ['Space', 'KeyW'], pad: [PAD.south] },
  dash: { keys: ['KeyJ', 'Shift'], pad: [PAD.west] },
  down: DIRECTIONS.down,
  spin: { keys: ['KeyK'], pad: [PAD.east] },
  grapple: { keys: ['KeyL'], pad: [PAD.rightBumper] },
  item: { keys: ['KeyE'], pad: [PAD.north] },
  rewind: { keys: ['KeyQ'], pad: [PAD.leftBumper] },
  step: { keys: ['KeyF'], pad: [PAD.leftTrigger] },
  restart: { keys: ['KeyR'], pad: [PAD.select] },
  ...SHELL_BINDINGS,
};
