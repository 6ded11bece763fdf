import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Files } from './exchange.ts';

/** JSON, or a multipart form. Node's own form parser is slow enough to hold a benchmark back. */
export async function readRequest(request: IncomingMessage): Promise<{ body: unknown; files: Files }> {
  const chunks: Buffer[] = [];
  request.on('data', (chunk) => chunks.push(chunk));
  await once(request, 'end');
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (bytes.length === 0) return { body: undefined, files: {} };
  if (type.startsWith('application/json')) return { body: JSON.parse(String(bytes)), files: {} };

  const boundary = /^multipart\/form-data; boundary=(.+)/.exec(type)?.[1];
  if (!boundary) throw new Error(`A body of type "${type}"`);
  const delimiter = `\r\n--${boundary}`;
  const form = { body: undefined, files: {} as Files };
  for (let start = 0, end = bytes.indexOf(delimiter); end >= 0; start = end, end = bytes.indexOf(delimiter, end + 1)) {
    const headEnd = bytes.indexOf('\r\n\r\n', start);
    const [, name, filename] =
      /; name="(.*?)"(?:; filename="(.*?)")?/.exec(bytes.toString('utf8', start, headEnd)) ?? [];
    const content = bytes.subarray(headEnd + 4, end);
    if (name === 'payload_json') form.body = JSON.parse(String(content));
    else if (filename && name === `files[${Object.keys(form.files).length}]`) form.files[filename] = content;
    else throw new Error(`A form field named "${name}"`);
  }
  return form;
}
