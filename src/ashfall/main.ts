import { content } from 'virtual:content/ashfall';
import { launch } from '../shell/launch.tsx';
import { Campaign, startingAt } from './campaign/campaign.ts';
import { ACTION } from './sim/actions.ts';
import { BINDINGS } from './ui/bindings.ts';
import { Hud } from './ui/hud.tsx';
import { createView } from './view/view.ts';

const session = launch<Campaign>(
  {
    firstLevel: 'ashfall/village',
    actions: ACTION,
    bindings: BINDINGS,
    start: (level, rules) => new Campaign(level, rules),
    startingAt,
    createView,
  },
  content,
  Hud,
);

import.meta.hot?.on('content:ashfall', (edited) => session?.reload(edited));
