import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { isDiscordAddress, toUpload } from '../../src/discord/upload.ts';

async function host(listener: RequestListener) {
  const requests: (string | undefined)[] = [];
  const server = createServer(listener).on('request', ({ url }) => requests.push(url));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { requests, api: `${origin}/api`, file: { filename: 'a.md', size: 5, url: `${origin}/a.md` } };
}

test.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.pdf?ex=1', true],
  ['https://media.discordapp.net/attachments/1/2/a.png', true],
  ['http://127.0.0.1:8080/attachments/1', true],
  ['http://cdn.discordapp.com/a.pdf', false],
  ['https://cdn.discordapp.com:8443/a.pdf', false],
  ['https://cdn.discordapp.com.example/a.pdf', false],
  ['https://cdn.discordapp.com@files.example/a.pdf', false],
  ['blob:https://cdn.discordapp.com/1', false],
  ['http://127.0.0.1:8081/attachments/1', false],
  ['a.pdf', false],
])('%s is trusted: %s', (url, isTrusted) => {
  expect(isDiscordAddress(url, 'http://127.0.0.1:8080/api')).toBe(isTrusted);
});

test('a file of exactly the limit is fetched', async () => {
  const { api, file } = await host((_, response) => response.end('rules'));
  expect(String(await toUpload(file, api).read(5))).toBe('rules');
});

test('another origin, or a size over the limit, is refused without a request', async () => {
  const { api, file, requests } = await host((_, response) => response.end('rules'));
  await expect(toUpload(file, undefined).read(5)).rejects.toThrow("isn't on Discord's servers");
  await expect(toUpload({ ...file, size: 3e6 }, api).read(2e6)).rejects.toThrow('larger than 2 MB');
  expect(requests).toEqual([]);
});

test('a redirect is not followed', async () => {
  const { api, file, requests } = await host((_, response) => response.writeHead(302, { location: '/b.md' }).end());
  await expect(toUpload(file, api).read(5)).rejects.toThrow('answered 302');
  expect(requests).toEqual(['/a.md']);
});

test('a file larger than it claimed is cut off without waiting for its end', async () => {
  const { api, file } = await host((_, response) => response.write(Buffer.alloc(200_000)));
  await expect(toUpload(file, api).read(100_000)).rejects.toThrow('larger than 0.1 MB');
});

test('a download that stalls or breaks says so', async () => {
  const stalling = await host((_, response) => response.write('ru'));
  await expect(toUpload(stalling.file, stalling.api, 50).read(5)).rejects.toThrow('took too long');
  const breaking = await host((_, response) => response.destroy());
  await expect(toUpload(breaking.file, breaking.api).read(5)).rejects.toThrow('connection failed');
});
