import type { Plugin } from 'vite';
import type { Library } from '../src/cli/content/library.ts';
import { readTable } from './strings.ts';

const STYLE =
  'position: fixed; inset: 0; display: grid; place-content: center; padding: 2em; background: #0c0b14; color: #ddd;' +
  'font: 1.1rem system-ui, sans-serif; text-align: center';

/** Runs in the page, so it may use nothing from outside itself. The game's script takes the curtain away. */
function raise(curtain: HTMLElement, lines: Record<string, string[]>): void {
  const spoken = navigator.languages.map((tag) => lines[tag.split('-')[0]]);
  const [loading, failed, retry] = spoken.find(Boolean) ?? lines.en;
  const add = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
  curtain.append(add('p', loading));
  const report = () => {
    const button = Object.assign(add('button', retry), { onclick: () => location.reload() });
    button.style.cssText = 'font: inherit; padding: 0.6em';
    curtain.replaceChildren(Object.assign(add('p', failed), { role: 'alert' }), button);
  };
  addEventListener('error', report, true);
}

/** Fills each game's empty page with something to see until its script runs, or if it never arrives. */
export const curtainPlugin = (library: Library): Plugin => ({
  name: 'curtain',
  transformIndexHtml(html) {
    const keys = ['page.loading', 'failure.download', 'failure.retry'];
    const lines = Object.entries(readTable(library)).map(([language, table]) => [
      language,
      keys.map((key) => table[key]),
    ]);
    const script = `(${raise})(curtain, ${JSON.stringify(Object.fromEntries(lines)).replaceAll('<', '\\u003c')})`;
    return html.replace(
      '<body></body>',
      () => `<body><div id="curtain" style="${STYLE}"></div><script>${script}</script></body>`,
    );
  },
});
