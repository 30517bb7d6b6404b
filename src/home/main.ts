// The page that offers both games. Its links work without this; it adds the words, and keys and pads.

import { content } from 'virtual:content/home';
import { controlsFor, MENU_BINDINGS, type Source } from '../shell/input/bindings.ts';
import { Pads } from '../shell/input/pads.ts';
import { defaultOptions } from '../shell/settings/options.ts';
import { languageOf } from './language.ts';

const { language: browsers, deadZone } = defaultOptions({ languages: navigator.languages, reducedMotion: false });

function write(): void {
  const language = languageOf(() => localStorage, browsers);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]'))
    element.textContent = content.strings[language][element.dataset.text ?? ''];
}

write();
// Going back from a game can bring this page up as it was left.
addEventListener('pageshow', write);

const [first, second] = document.querySelectorAll<HTMLElement>('.game');

// Or the one under the pointer and the one with the focus would both be lit.
for (const game of [first, second]) game.addEventListener('pointermove', () => game.focus());

function press(source: Source): void {
  const [control] = controlsFor(MENU_BINDINGS, source);
  if (control === 'left' || control === 'up') first.focus();
  else if (control === 'right' || control === 'down') second.focus();
  else if (control === 'confirm') (document.activeElement === second ? second : first).click();
}

// Enter follows a link by itself.
addEventListener(
  'keydown',
  ({ code, ctrlKey, metaKey, altKey }) => code === 'Enter' || ctrlKey || metaKey || altKey || press(code),
);

const pads = new Pads();

function pollPads(before: Source[]): void {
  const held = pads.held(deadZone);
  for (const source of held) if (!before.includes(source)) press(source);
  requestAnimationFrame(() => pollPads(held));
}

// The button that led here from a game may still be down.
pollPads(pads.held(deadZone));
first.focus();
