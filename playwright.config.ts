import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser/browsers.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  // Software drawing already uses every core.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: launchOptions(), viewport: { width: 854, height: 480 } },
});
