// Confirms three writes of two rows each, then stops halfway through a fourth and waits to be killed.
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { putHouseRule } from '../../src/store/house-rules.ts';
import { Store } from '../../src/store/store.ts';

const [databaseUrl, serverId] = process.argv.slice(2);
const store = new Store(databaseUrl, pino({ level: 'silent' }));
const row = (id) => ({ id, title: id, text: id, author: 'Admin', updatedAt: new Date().toISOString() });

for (const write of [1, 2, 3, 4]) {
  await store.write(serverId, async (server) => {
    await putHouseRule(server, row(`${write}-a`));
    if (write === 4) {
      console.log('midway');
      await setTimeout(30_000);
    }
    await putHouseRule(server, row(`${write}-b`));
  });
}
