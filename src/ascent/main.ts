import { content } from 'virtual:content/ascent';
import { launch } from '../shell/launch.tsx';
import { Campaign, startingAt } from './campaign/campaign.ts';
import { ACTION } from './sim/actions.ts';
import { BINDINGS } from './ui/bindings.ts';
import { Hud } from './ui/hud.tsx';
import { createView } from './view/view.ts';

const session = launch<Campaign>(
  {
    firstLevel: 'ascent/01',
    actions: ACTION,
    bindings: BINDINGS,
    start: (level, tuning) => new Campaign(level, tuning),
    startingAt,
    createView,
  },
  content,
  Hud,
);

import.meta.hot?.on('content:ascent', (edited) => session?.reload(edited));
