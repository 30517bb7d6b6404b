import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['src/**/*.test.ts', 'bake/*.test.ts', 'tests/project/*.test.ts'], testTimeout: 60_000 },
});
