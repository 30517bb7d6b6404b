import { content } from 'virtual:content/ascent';
import { launch } from '../shell/launch.tsx';
import { ASCENT } from './game.ts';
import { Hud } from './ui/hud.tsx';

const reload = launch(ASCENT, content, Hud);

import.meta.hot?.on('content:ascent', reload);
