import { content } from 'virtual:content/ashfall';
import { launch } from '../shell/launch.tsx';
import { ASHFALL } from './game.ts';
import { Hud } from './ui/hud/hud.tsx';

const reload = launch(ASHFALL, content, Hud);

import.meta.hot?.on('content:ashfall', reload);
