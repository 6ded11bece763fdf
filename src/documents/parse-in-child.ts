import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../user-error.ts';
import { DOCUMENT_LIMITS, type OnProgress, type ParsedDocument, type UploadedFile } from './document.ts';

export interface Job {
  file: UploadedFile;
  memoryMegabytes: number;
  parentId: number;
}

export type Outcome = { document: ParsedDocument } | { refusal: string } | { fault: string };
export type ChildMessage = { step: string } | Outcome;

interface Options {
  onProgress?: OnProgress;
  signal?: AbortSignal;
  seconds?: number;
  memoryMegabytes?: number;
}

const EXTENSION = extname(import.meta.url);
const WAY_ROUND = 'Split it into parts, or save it as plain text, then add it again.';
const INTERRUPTED = 'The bot was stopped while it read that file. Add it again in a minute.';

/** Settles only once the child has gone, so that a caller who counts parses also counts processes. */
export function parseInChild(file: UploadedFile, options: Options = {}): Promise<ParsedDocument> {
  const { seconds = DOCUMENT_LIMITS.seconds, memoryMegabytes = DOCUMENT_LIMITS.memoryMegabytes, signal } = options;
  if (signal?.aborted) return Promise.reject(new UserError(INTERRUPTED));
  return new Promise((resolve, reject) => {
    const child = fork(new URL(`./child${EXTENSION}`, import.meta.url), {
      // The bot's environment holds its token, and its Node options may name an env file.
      env: {},
      execArgv: [`--max-old-space-size=${Math.floor(memoryMegabytes * 0.75)}`, ...typeScriptLoader()],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    let outcome: Outcome | undefined;
    let started = false;
    const finish = (first: Outcome): void => {
      outcome ??= first;
      child.kill('SIGKILL');
    };
    const interrupt = (): void => finish({ refusal: INTERRUPTED });
    const tooSlow = `Reading that file took more than ${seconds} seconds, which is the limit. ${WAY_ROUND}`;
    const timer = setTimeout(() => finish({ refusal: tooSlow }), seconds * 1000);
    signal?.addEventListener('abort', interrupt);

    child.on('message', (message: ChildMessage) => {
      started = true;
      if (!('step' in message)) finish(message);
      else if (!outcome) options.onProgress?.(message.step);
    });
    child.on('error', (error) => finish({ fault: error.message }));
    child.on('close', (code, killedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', interrupt);
      const end = outcome ?? explainDeath(started, killedBy ?? code, memoryMegabytes);
      if ('document' in end) resolve(end.document);
      else reject('refusal' in end ? new UserError(end.refusal) : new Error(`Document parser failed: ${end.fault}`));
    });
    const job: Job = { file: { name: file.name, bytes: file.bytes }, memoryMegabytes, parentId: process.pid };
    // A child that dies before it has read the job is reported when it closes.
    if (child.connected) child.send(job, () => {});
  });
}

/** The child reports its own errors, so a silent death is the work of the heap cap or the memory watch. */
function explainDeath(started: boolean, cause: NodeJS.Signals | number | null, memoryMegabytes: number): Outcome {
  if (cause === 'SIGTERM' || cause === 'SIGINT') return { refusal: INTERRUPTED };
  if (!started) return { fault: `it ended with ${cause} before it began` };
  return {
    refusal: `Reading that file needs more than ${memoryMegabytes} MB of memory, which is the limit. ${WAY_ROUND}`,
  };
}

function typeScriptLoader(): string[] {
  if (EXTENSION !== '.ts') return [];
  return ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];
}
