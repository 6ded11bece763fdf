import { UserError } from '../user-error.ts';
import { checkDocumentFile, type OnProgress, type ParsedDocument, type UploadedFile } from './document.ts';
import { parseInChild } from './parse-in-child.ts';

const MAX_RUNNING = 2;
// Each waiting file is held in memory, and its turn must come before Discord's 15 minutes to reply are up.
const MAX_WAITING = 6;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;

const waiting: (() => void)[] = [];
const unfinished = new Set<AbortController>();

/** Reads a file in a process of its own, so that no file can stall the bot or use up its memory. */
export async function readDocument(file: UploadedFile, onProgress: OnProgress = () => {}): Promise<ParsedDocument> {
  checkDocumentFile(file.name, file.bytes.length);
  if (waiting.length >= MAX_WAITING) {
    throw new UserError('I’m reading too many documents at once. Add yours again in a few minutes.');
  }
  const mustWait = unfinished.size >= MAX_RUNNING;
  if (mustWait) onProgress('Waiting for other documents to be read');
  const stop = new AbortController();
  // First in line, so that the program's own `once` listeners can still be counted.
  if (unfinished.size === 0) for (const signal of STOP_SIGNALS) process.prependOnceListener(signal, stopAll);
  unfinished.add(stop);
  try {
    if (mustWait) await new Promise<void>((takeTurn) => waiting.push(takeTurn));
    return await parseInChild(file, { onProgress, signal: stop.signal });
  } finally {
    unfinished.delete(stop);
    if (unfinished.size === 0) for (const signal of STOP_SIGNALS) process.off(signal, stopAll);
    waiting.shift()?.();
  }
}

function stopAll(signal: NodeJS.Signals): void {
  for (const stop of unfinished) stop.abort();
  // Listening switched off Node's default of exiting.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
