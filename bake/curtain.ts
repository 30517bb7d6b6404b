import type { Plugin } from 'vite';

/** The game's script takes this away. Nothing here may depend on a download, since a failed one is what it reports. */
const CURTAIN = `
<div id="curtain" style="position: fixed; inset: 0; display: grid; place-content: center; background: #0c0b14;
    color: #ddd; font: 1.1rem system-ui, sans-serif; text-align: center">
  <p>Loading…</p>
  <div hidden role="alert">
    <p>The game did not load. Check the connection and try again.</p>
    <button type="button" onclick="location.reload()" style="font: inherit; padding: 0.6em 1.4em">Try again</button>
  </div>
</div>`;

const REPORT_FAILURE = `addEventListener('error', () => {
  const [loading, failure] = document.getElementById('curtain')?.children ?? [];
  if (failure) [loading.hidden, failure.hidden] = [true, false];
}, true);`;

/** Fills each game's empty page with something to see until its script runs, or if it never does. */
export const curtainPlugin = (): Plugin => ({
  name: 'curtain',
  transformIndexHtml: (html) =>
    html.replace('<body></body>', `<body>${CURTAIN}<script>${REPORT_FAILURE}</script></body>`),
});
