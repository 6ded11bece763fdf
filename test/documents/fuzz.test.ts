import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { DOCUMENT_LIMITS, type ParsedDocument } from '../../src/documents/document.ts';
import { SLUG_PATTERN } from '../../src/rules/rule.ts';
import { oneLine } from '../../src/text/clean.ts';
import { UserError } from '../../src/user-error.ts';
import { column, makePdf } from '../support/pdf.ts';
import { parse } from './support.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 100);
const options = { numRuns, seed: Number(process.env.FUZZ_SEED ?? 1) };
const timeout = 60_000 + numRuns * 100;

const LAYOUT = [
  '\n',
  '\n',
  '\n\n',
  '\n\n',
  ' ',
  '. ',
  ': ',
  '? ',
  '\t',
  '    ',
  '\n# ',
  '\n### ',
  '\n- ',
  '\n• ',
  '\n1. ',
  '\n2.1 ',
  '\n> ',
  '\n===\n',
  '\n***\n',
  '**',
  '_',
  ' — 3 ',
  ' | ',
  '\n|--|--|\n',
];
const HTML = [
  '<table>',
  '</table>',
  '<tr>',
  '<td>',
  '<th>',
  '<td rowspan=2>',
  '<th colspan=3>',
  '<ol>',
  '<li>',
  '<h2>',
  '</h2>',
  '<b>',
  '<br>',
];
const ODD = [
  '<',
  '>',
  '[',
  '](',
  ')',
  '`',
  '```',
  '~~',
  '\\',
  '&#0;',
  '&#xd800;',
  '<!--',
  '---\ntitle: ',
  '\0',
  '\u202e',
  '\u200b',
  '\u00ad',
  '🎲',
  '航海',
  '-\n',
];
const WORD = ['word', 'Word', 'WORD', 'Word and a good many more that fill up the line of'];

/** Numbers each word, so that a lost one can't hide behind a copy. */
function numbered(pieces: string[]) {
  const words: string[] = [];
  const texts = pieces.map((piece, at) => {
    if (!WORD.includes(piece)) return piece;
    const word = `${piece.slice(0, 4)}Q${at
      .toString(26)
      .replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))
      .toUpperCase()}Q`;
    words.push(word);
    return `${word}${piece.slice(4)} `;
  });
  return { texts, words };
}

async function parseOrRefuse(content: string | Uint8Array) {
  const document = await parse(content).catch((error) => {
    if (!(error instanceof UserError)) throw error;
  });
  if (document) expectWellFormed(document);
  return JSON.stringify(document?.sections ?? []);
}

function expectWellFormed({ sections }: ParsedDocument) {
  const isLine = (limit: number) => (text: string) => text !== '' && text.length <= limit && text === oneLine(text);
  expect(new Set(sections.map((section) => section.slug)).size).toBe(sections.length);
  for (const { slug, title, parents, points } of sections) {
    expect(slug).toMatch(SLUG_PATTERN);
    expect(slug.length).toBeLessThanOrEqual(DOCUMENT_LIMITS.slugLength);
    expect(parents.length).toBeLessThanOrEqual(DOCUMENT_LIMITS.parents);
    expect(points.length).toBeGreaterThan(0);
    for (const text of [title, ...parents]) expect(text).toSatisfy(isLine(DOCUMENT_LIMITS.titleLength));
    for (const text of points) expect(text).toSatisfy(isLine(DOCUMENT_LIMITS.pointLength));
  }
}

const piecesOf = (...marks: string[]) =>
  fc.array(fc.oneof(fc.constantFrom(...WORD), fc.constantFrom(...marks)), { maxLength: 80, size: 'max' });

it('reads or refuses any bytes and any markup', { timeout }, async () => {
  const markup = piecesOf(...LAYOUT, ...HTML, ...ODD).map((pieces) => pieces.join(''));
  const content = fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.string({ unit: 'binary' }), markup, markup);
  await fc.assert(
    fc.asyncProperty(content, async (file) => void (await parseOrRefuse(file))),
    options,
  );
});

it('loses no word of a text', { timeout }, async () => {
  const pieces = fc.oneof(piecesOf(...LAYOUT), piecesOf(...LAYOUT, ...HTML));
  const keepsWords = fc.asyncProperty(pieces.map(numbered), async ({ texts, words }) => {
    const result = await parseOrRefuse(texts.join(''));
    expect(words.filter((word) => !result.includes(word))).toEqual([]);
  });
  await fc.assert(keepsWords, options);
});

it('loses no word of a PDF, however it is laid out', { timeout }, async () => {
  const mark = fc.record({
    text: fc.constantFrom(...WORD),
    x: fc.constantFrom(50, 60, 120, 200, 270),
    y: fc.integer({ min: 20, max: 60 }).map((line) => line * 6),
    size: fc.constantFrom(10, 10, 10, 7, 16),
    bold: fc.boolean(),
  });
  const keepsWords = fc.asyncProperty(fc.array(mark, { maxLength: 40, size: 'max' }), async (marks) => {
    const { texts, words } = numbered(marks.map(({ text }) => text));
    const result = await parseOrRefuse(await makePdf([marks.map((each, at) => ({ ...each, text: texts[at] ?? '' }))]));
    expect(words.filter((word) => !result.includes(word))).toEqual([]);
  });
  await fc.assert(keepsWords, options);
});

it('reads or refuses a corrupted PDF', { timeout }, async () => {
  // PDF.js leaves promises of its own unhandled, which the parsing process ignores too.
  const ignore = () => {};
  process.on('unhandledRejection', ignore);
  onTestFinished(() => void process.off('unhandledRejection', ignore));
  const pdf = await makePdf([column(['# Sailing', 'Sail on.']), column(['## Rowing', 'Row on.'])], { packed: false });
  const changes = fc.array(fc.tuple(fc.nat(pdf.length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
  const survives = fc.asyncProperty(changes, async (bytes) => {
    const corrupted = pdf.slice();
    for (const [at, byte] of bytes) corrupted[at] = byte;
    await parseOrRefuse(corrupted);
  });
  await fc.assert(survives, options);
});
