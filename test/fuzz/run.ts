// Runs every fuzz test with far more cases and a new seed, which is printed so that a find can be repeated.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const env = { FUZZ_RUNS: '30000', FUZZ_SEED: String(randomInt(2 ** 31)), ...process.env };
console.log(`FUZZ_RUNS=${env.FUZZ_RUNS} FUZZ_SEED=${env.FUZZ_SEED}`);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', 'fuzz.test', '--testTimeout=1800000'];
process.exitCode = spawnSync(process.execPath, vitest, { env, stdio: 'inherit' }).status ?? 1;
