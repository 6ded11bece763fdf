import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** Allows for a clock that is somewhat out, and still bounds how long a captured request can be replayed. */
const TIMESTAMP_TOLERANCE_S = 300;

export type SignatureVerdict = 'valid' | 'forged' | 'stale';

export function signatureChecker(publicKey: string): (headers: IncomingHttpHeaders, body: Buffer) => SignatureVerdict {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  return (headers, body) => {
    const signature = String(headers['x-signature-ed25519']);
    const timestamp = String(headers['x-signature-timestamp']);
    if (!/^[0-9a-f]{128}$/i.test(signature) || !/^\d{1,12}$/.test(timestamp)) return 'forged';
    if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))) {
      return 'forged';
    }
    return Math.abs(Date.now() / 1000 - Number(timestamp)) <= TIMESTAMP_TOLERANCE_S ? 'valid' : 'stale';
  };
}
