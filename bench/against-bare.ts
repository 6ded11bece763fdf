import { setTimeout as sleep } from 'node:timers/promises';
import { addHouseRule } from '../test/support/stand-in/club.ts';
import { figure, mebibytes, median, milliseconds, percentile, printTable } from './report.ts';
import { BARE_BOT, IN_FLIGHT, inNewFolder, rulingAt, Subject, TABLE_JUDGE } from './subject.ts';

const ROUNDS = 7;
const IDLE_MS = 5000;
const WARM_UP = 3000;
const MEASURED = 6000;
const ONE_BY_ONE = 1000;

type Round = Awaited<ReturnType<typeof measure>>;

const ROWS: [label: string, key: keyof Round, format: (value: number) => string, target: string][] = [
  ['Replies a second', 'perSecond', figure, 'at least 0.5×'],
  ['Idle memory (RSS)', 'idleRss', mebibytes, 'at most 1.4×'],
  ['Time to start', 'startMs', milliseconds, 'at most 1.7×'],
  ['Processor time a reply', 'cpuMs', milliseconds, ''],
  ['Round trip, median', 'p50', milliseconds, ''],
  ['Round trip, p99', 'p99', milliseconds, ''],
];

async function measure(subject: Subject) {
  let asked = 0;
  const ask = async (count: number, inFlight?: number) => {
    const load = await subject.load((sent) => sent < count && rulingAt(asked++), inFlight);
    if (load.lost > 0) throw new Error(`${load.lost} interactions were lost`);
    return load;
  };
  await sleep(IDLE_MS);
  const idle = await subject.probe();
  await ask(WARM_UP);
  const before = await subject.probe();
  const { perSecond } = await ask(MEASURED);
  const after = await subject.probe();
  const { latencies } = await ask(ONE_BY_ONE, 1);
  return {
    startMs: subject.startMs,
    idleRss: idle.rss,
    perSecond,
    cpuMs: (after.cpuMs - before.cpuMs) / MEASURED,
    p50: median(latencies),
    p99: percentile(latencies, 0.99),
  };
}

export function benchAgainstBare(): Promise<void> {
  return inNewFolder(async (folder) => {
    await Subject.with(TABLE_JUDGE, folder, ({ discord }) => addHouseRule(discord.send, 'Mines cost one point less.'));
    const ours: Round[] = [];
    const bare: Round[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const turns = [[TABLE_JUDGE, ours] as const, [BARE_BOT, bare] as const];
      for (const [program, rounds] of round % 2 === 0 ? turns : turns.toReversed()) {
        rounds.push(await Subject.with(program, folder, measure));
      }
    }
    printTable(
      '/ruling beside a bare discord.js bot',
      `Medians of ${ROUNDS} alternating rounds, each a new process, in a server with a house rule in SQLite. ` +
        `Start: from spawning to the first answer. Memory: ${IDLE_MS / 1000} s after that. ` +
        `Rate: ${figure(MEASURED)} distinct queries, ${IN_FLIGHT} at a time, after ${figure(WARM_UP)} to warm up. ` +
        `Round trip: ${figure(ONE_BY_ONE)} more, one at a time.`,
      ['', 'Table Judge', 'Bare bot', 'Ratio', 'Target'],
      ROWS.map(([label, key, format, target]) => {
        const [mine, theirs] = [median(ours.map((each) => each[key])), median(bare.map((each) => each[key]))];
        return [label, format(mine), format(theirs), `${figure(mine / theirs, 2)}×`, target];
      }),
    );
  });
}
