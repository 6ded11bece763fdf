import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { parseInChild } from '../../src/documents/parse-in-child.ts';
import { readDocument } from '../../src/documents/read.ts';
import { UserError } from '../../src/user-error.ts';
import { column, makeBombPdf, makePdf } from '../support/pdf.ts';
import { outline } from './support.ts';

const FILE = { name: 'rules.md', bytes: Buffer.from('# Sailing\nSail on.') };

it('reads a PDF in another process, with progress', async () => {
  const steps: string[] = [];
  const bytes = await makePdf([column(['# Sailing', 'Sail on.'])]);
  expect(outline(await readDocument({ name: 'rules.pdf', bytes }, (step) => steps.push(step)))).toEqual([
    ['Sailing', 'Sail on.'],
  ]);
  expect(steps).toContain('Reading page 1 of 1');
});

it('passes a refusal on as the user’s error', async () => {
  await expect(readDocument({ ...FILE, name: 'rules.pdf' })).rejects.toBeInstanceOf(UserError);
});

it('stops at the time cap', async () => {
  await expect(parseInChild(FILE, { seconds: 0.001 })).rejects.toThrow(/took more than/);
});

it('stops a decompression bomb at the memory cap', async () => {
  const bomb = { name: 'bomb.pdf', bytes: await makeBombPdf(400) };
  await expect(parseInChild(bomb, { memoryMegabytes: 300 })).rejects.toThrow(/more than 300 MB of memory/);
});

it('reads two at once, queues six, and refuses the next', async () => {
  const waited = new Set<number>();
  const reads = Array.from({ length: 9 }, (_, at) =>
    readDocument(FILE, (step) => step.startsWith('Waiting') && waited.add(at)),
  );
  const results = await Promise.allSettled(reads);
  expect([...waited]).toEqual([2, 3, 4, 5, 6, 7]);
  expect(results.map((result) => result.status)).toEqual([...Array(8).fill('fulfilled'), 'rejected']);
});

describe.skipIf(process.platform === 'win32')('a signal in the middle of a read', () => {
  it.each([
    ['ends a program with no handler', '', [null, 'SIGTERM']],
    ['lets a program with a handler finish', "process.once('SIGTERM', () => {});", [7, null]],
  ])('%s', async (_, handler, ending) => {
    const script = `
      import { readDocument } from ${JSON.stringify(new URL('../../src/documents/read.ts', import.meta.url).href)};
      ${handler}
      const bytes = Buffer.from('Sail on and on.\\n'.repeat(200_000));
      readDocument({ name: 'a.txt', bytes }, (step) => step.startsWith('Opening') && process.kill(process.pid, 'SIGTERM'))
        .catch((error) => { process.exitCode = /was stopped/.test(error.message) ? 7 : 1; });`;
    const program = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script]);
    expect(await once(program, 'exit')).toEqual(ending);
  });
});
