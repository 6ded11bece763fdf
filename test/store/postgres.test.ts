import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { openPostgres } from '../../src/store/postgres.ts';
import { createDatabase, postgresUrl } from '../support/postgres.ts';

it.skipIf(!postgresUrl)('replaces a connection that has fallen silent', async () => {
  const url = new URL(await createDatabase());
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const pairs = [];
  const proxy = createServer((near) => {
    const far = connect(target);
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  url.host = `127.0.0.1:${proxy.address().port}`;
  const db = await openPostgres(url.href, 3000);
  onTestFinished(async () => {
    await db.destroy();
    for (const socket of pairs.flat()) socket.destroy();
    proxy.close();
  });

  const read = () => db.selectFrom('migrations').select('number').execute();
  for (const [near, far] of pairs) near.unpipe(far);
  await expect(read()).rejects.toThrow(/timeout/);
  expect(await read()).toContainEqual({ number: 1 });
});
