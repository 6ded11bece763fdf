import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, because some tests start real processes and a slow machine must not fail them.
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
