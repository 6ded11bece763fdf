import { randomUUID } from 'node:crypto';
import type { Outgoing } from '../interaction/responder.ts';

export interface RequestBody {
  type: string;
  content: string | Buffer;
}

/** JSON, or Discord's multipart form where there are files. FormData would copy and stream each picture anew. */
export function requestBodyOf({ body, files }: Outgoing<unknown>): RequestBody {
  const json = JSON.stringify(body);
  if (files.length === 0) return { type: 'application/json', content: json };

  const boundary = randomUUID();
  const part = (names: string, type: string, bytes: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`),
    bytes,
    Buffer.from('\r\n'),
  ];
  const fileParts = files.flatMap(({ name, bytes }, at) => {
    const filename = name.replace(/["\r\n]/g, encodeURIComponent);
    return part(`name="files[${at}]"; filename="${filename}"`, 'application/octet-stream', bytes);
  });
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    content: Buffer.concat([
      ...part('name="payload_json"', 'application/json', Buffer.from(json)),
      ...fileParts,
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
