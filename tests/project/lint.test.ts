// Plants one fault of each kind in a scratch project, to see that the lint rules can fail.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const uses = (expression) => `export const value = (x: number) => x + Number(${expression});`;
const imports = (path) => `import { thing } from '${path}';\nexport const value = thing;`;

const FAULTS = [
  ['src/core/sine.ts', uses('Math.sin(x)'), 'exact maths'],
  ['src/ascent/sim/power.ts', uses('x ** 2'), 'exact maths'],
  ['src/core/square.ts', 'export const box = { x: 3 };\nbox.x **= 2;', 'exact maths'],
  ['src/ashfall/level/dice.ts', uses('Math.random()'), 'exact maths'],
  ['src/ashfall/sim/alias.ts', 'export const { hypot } = Math;', 'exact maths'],
  ['src/ashfall/campaign/date.ts', uses('Date.now()'), 'noRestrictedGlobals'],
  ['src/core/timer.ts', uses('performance.now()'), 'noRestrictedGlobals'],
  ['src/core/collision/up.ts', imports('../../shell/view.ts'), 'noRestrictedImports'],
  ['src/tiled/side.ts', imports('../core/ticks.ts'), 'noRestrictedImports'],
  ['src/search/units.ts', imports('../core/ticks.ts'), 'noRestrictedImports'],
  ['src/ascent/solver/look.ts', imports('../view/camera/camera.ts'), 'noRestrictedImports'],
  ['src/ascent/solver/dice.ts', uses('Math.random()'), 'exact maths'],
  ['src/shell/game.ts', imports('../ascent/sim/state.ts'), 'noRestrictedImports'],
  ['src/ascent/level/ahead.ts', imports('../sim/state.ts'), 'noRestrictedImports'],
  ['src/ascent/sim/drawing.ts', imports('three'), 'noRestrictedImports'],
  ['src/ascent/view/other.ts', imports('../../ashfall/view/camera.ts'), 'noRestrictedImports'],
  ['src/ashfall/art/kit/state.ts', imports('../../sim/state.ts'), 'noRestrictedImports'],
  ['src/cli/page.ts', imports('../ashfall/ui/hud/hud.tsx'), 'noRestrictedImports'],
  ['src/ashfall/view/disk.ts', imports('node:fs'), 'noNodejsModules'],
  ['src/shell/hen.ts', imports('./egg.ts'), 'noImportCycles'],
  ['src/shell/lost.ts', 'async function work() {}\nwork();\nexport {};', 'noFloatingPromises'],
];

const SOUND = [
  ['src/core/root.ts', uses('Math.sqrt(Math.abs(x))')],
  ['src/ascent/view/wave.ts', uses('Math.sin(x) ** 2')],
  ['src/ascent/sim/below.ts', imports('../../core/root.ts')],
];

let found: Map<string, string>;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'lint-'));
  for (const path of ['biome.json', 'tools/lint']) cpSync(path, join(folder, path), { recursive: true });
  for (const [path, code] of [...FAULTS, ...SOUND, ['src/shell/egg.ts', imports('./hen.ts')]]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const options = ['lint', 'src', '--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, ...options], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  found = new Map();
  for (const { location, category, message } of JSON.parse(stdout).diagnostics) {
    const path = location.path.replaceAll('\\', '/');
    found.set(path, `${found.get(path) ?? ''} ${category} ${message}`);
  }
}, 60_000);

test.each(FAULTS)('%s is refused', (path, _, rule) => expect(found.get(path)).toContain(rule));

test.each(SOUND)('%s is allowed', (path) => expect(found.get(path)).toBeUndefined());
