import { addHouseRule } from '../test/support/stand-in/club.ts';
import { ORGANISER, slash } from '../test/support/stand-in/payloads.ts';
import { queryAt } from './queries.ts';
import { figure, mebibytes, median, milliseconds, percentile, printTable } from './report.ts';
import { IN_FLIGHT, inNewFolder, Subject, TABLE_JUDGE } from './subject.ts';

const SERVERS = 1000;
const LATER_RULINGS = 10_000;
const RULES = ['gunners/minefield', 'gunners/turret', 'bams/guided', 'bheta-decima/swimming', 'bheta-decima/gantry'];

const serverAt = (index: number): string => String(210000000000000000n + BigInt(index % SERVERS));

async function fill({ discord }: Subject): Promise<void> {
  for (let server = 0; server < SERVERS; server++) {
    const who = { ...ORGANISER, serverId: serverAt(server) };
    for (const rule of RULES) await addHouseRule(discord.send, `Club ${server} rolls off when in doubt.`, who, rule);
    discord.exchanges.clear();
  }
}

async function askEveryServer(subject: Subject): Promise<string[][]> {
  const start = await subject.probe();
  const rows = [['Started, with none active', '', '', '', '', mebibytes(start.heap), mebibytes(start.rss)]];
  let asked = 0;
  for (const [stage, count] of [
    ["Each server's first ruling", SERVERS],
    [`${figure(LATER_RULINGS)} more, across them all`, LATER_RULINGS],
  ] as const) {
    const { lost, perSecond, latencies } = await subject.load(
      (sent) => sent < count && slash('ruling', { query: queryAt(asked++) }, { serverId: serverAt(sent) }),
    );
    const { heap, rss } = await subject.probe();
    const times = [median(latencies), percentile(latencies, 0.99)].map(milliseconds);
    rows.push([stage, figure(lost), figure(perSecond), ...times, mebibytes(heap), mebibytes(rss)]);
    if (lost > 0) process.exitCode = 1;
  }
  const last = { serverId: serverAt(SERVERS - 1) };
  await subject.discord.send(slash('ruling', { query: 'minefield' }, last)).message(RegExp(`Club ${SERVERS - 1} `));
  return rows;
}

export function benchServers(): Promise<void> {
  return inNewFolder(async (folder) => {
    await Subject.with(TABLE_JUDGE, folder, fill);
    printTable(
      `${figure(SERVERS)} servers with house rules`,
      `Each has ${RULES.length}, written through the form. A new process then answers, ${IN_FLIGHT} at a time.`,
      ['', 'Lost', 'Replies a second', 'Median', 'p99', 'Heap', 'RSS'],
      await Subject.with(TABLE_JUDGE, folder, askEveryServer),
    );
  });
}
