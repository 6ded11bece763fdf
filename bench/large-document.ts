import { makePdf, type PdfText } from '../test/support/pdf.ts';
import { ORGANISER, press, slash } from '../test/support/stand-in/payloads.ts';
import { queryAt } from './queries.ts';
import { figure, median, milliseconds, percentile, printTable } from './report.ts';
import { inNewFolder, rulingAt, Subject, TABLE_JUDGE } from './subject.ts';

/** Ten times a 30-page event pack, and then near the limit of 1000. */
const PAGE_COUNTS = [300, 900];
const SECTIONS_A_PAGE = 4;
const LINES_A_SECTION = 10;
const BASELINE = 3000;
const PATIENCE_MS = 180_000;

/** Filled with the test questions, so that its words are those that players search for. */
function rulebookOf(pageCount: number): Promise<Uint8Array> {
  let line = 0;
  const words = (): string => `${queryAt(line++)} ${queryAt(line++)}`.replace(/[^ -~]/g, '').slice(0, 100);
  const section = (number: number, top: number): PdfText[] => [
    { text: `Clause ${number} ${words().slice(0, 25)}`, x: 50, y: top, size: 14, bold: true },
    ...Array.from({ length: LINES_A_SECTION }, (_, at) => ({ text: `${words()}.`, x: 50, y: top + 22 + at * 13 })),
  ];
  const page = (number: number): PdfText[] =>
    Array.from({ length: SECTIONS_A_PAGE }, (_, at) => section(number * SECTIONS_A_PAGE + at, 80 + at * 175)).flat();
  return makePdf(Array.from({ length: pageCount }, (_, number) => page(number)));
}

async function importWhileAsking(subject: Subject, pageCount: number, pdf: Uint8Array): Promise<string[][]> {
  const { discord } = subject;
  const who = { ...ORGANISER, serverId: '200000000000000002' };
  const rows: string[][] = [];
  let asked = 0;
  const during = async <Result>(step: string, work: () => Promise<Result>): Promise<Result> => {
    let isBusy = true;
    const others = subject.load(() => isBusy && rulingAt(asked++ % 50_000), 1);
    const startedAt = performance.now();
    const result = await work().finally(() => {
      isBusy = false;
    });
    const took = performance.now() - startedAt;
    const { latencies, lost } = await others;
    const times = [median(latencies), percentile(latencies, 0.99), percentile(latencies, 1)].map(milliseconds);
    rows.push([figure(pageCount), step, milliseconds(took), figure(latencies.length), figure(lost), ...times]);
    if (lost > 0) process.exitCode = 1;
    return result;
  };

  await subject.load((sent) => sent < BASELINE && rulingAt(asked++));
  await during('Nothing', () => new Promise((resolve) => setTimeout(resolve, 2000)));
  const preview = await during('Upload to preview', () => {
    const upload = discord.send(slash('manage document add', { file: discord.attach('rules.pdf', pdf) }, who));
    return upload.until(() => upload.shown.find(({ text }) => text.includes('"Publish"')), PATIENCE_MS);
  });
  await during('Publish to first ruling', async () => {
    await discord.send(press(preview, 'Publish', who)).message(/[Pp]ublished/);
    await discord.send(slash('ruling', { query: 'clause 1000' }, who)).message(/Clause/);
  });
  return rows;
}

export async function benchLargeDocument(): Promise<void> {
  const rows: string[][] = [];
  for (const pageCount of PAGE_COUNTS) {
    const pdf = await rulebookOf(pageCount);
    await inNewFolder(async (folder) => {
      rows.push(...(await Subject.with(TABLE_JUDGE, folder, (subject) => importWhileAsking(subject, pageCount, pdf))));
    });
  }
  printTable(
    'Importing a large document',
    `A generated PDF with ${SECTIONS_A_PAGE} rules a page. 300 pages is ten times a 30-page event pack. ` +
      'Meanwhile another server asks for rulings, one at a time, and the last five columns are its replies.',
    ['Pages', 'Step', 'Took', 'Replies', 'Lost', 'Median', 'p99', 'Slowest'],
    rows,
  );
}
