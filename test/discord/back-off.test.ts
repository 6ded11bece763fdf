import { expect, test } from 'vitest';
import { backOffMs, identifyPauseMs } from '../../src/discord/back-off.ts';

const DAY_MS = 86_400_000;

test('a whole day of failures makes fewer than 1000 attempts', () => {
  let attempts = 0;
  for (let elapsed = 0; elapsed < DAY_MS; elapsed += backOffMs(attempts)) attempts++;
  expect(attempts).toBeGreaterThan(500);
  expect(attempts).toBeLessThan(1000);
});

test.each([1, 4])('a bot of %i shards that is restarted every second never uses up its identifies', (shards) => {
  const budget = { total: 1000, remaining: 1000, reset_after: DAY_MS };
  expect(identifyPauseMs(budget, shards)).toBe(0);
  for (;;) {
    budget.reset_after -= 1000 + identifyPauseMs(budget, shards);
    if (budget.reset_after <= 0) break;
    budget.remaining -= shards;
    expect(budget.remaining).toBeGreaterThan(0);
  }
});
