import type { Block } from '../blocks.ts';
import { DOCUMENT_LIMITS } from '../document.ts';
import { BULLET, endsSentence, LABEL, LIST_NUMBER, numberingOf } from '../marks.ts';
import { commonest, groupAdjacent, tally } from '../tally.ts';
import { continuesLine, type JoinLines, lineJoiner, passage } from '../unwrap.ts';
import { isLarger } from './layout.ts';
import type { Line } from './lines.ts';
import { pdfTableBlocks, tableLength } from './pdf-table.ts';

interface Typography {
  bodySize: number;
  /** The distance between the lines of a paragraph, in font sizes. */
  leading: number;
  bodyIsBold: boolean;
  join: JoinLines;
}

// Divided by the size, so that larger type gets a lower level.
const LEVEL_OF_NO_SIZE = 100;

export function toBlocks(lines: Line[], bodySize: number): Block[] {
  const type: Typography = {
    bodySize,
    leading: leadingOf(lines),
    bodyIsBold:
      commonest(
        tally(
          lines,
          (line) => line.bold,
          (line) => line.text.length,
        ),
      ) ?? false,
    join: lineJoiner(lines.map((line) => line.text).join('\n')),
  };
  const parts: Block[][] = [];
  let proseStart = 0;
  for (let at = 0; at < lines.length; ) {
    const length = tableLength(lines, at);
    if (length > 0) {
      parts.push(
        proseBlocks(lines.slice(proseStart, at), type),
        pdfTableBlocks(lines.slice(at, at + length), type.join),
      );
      proseStart = at + length;
    }
    at += Math.max(length, 1);
  }
  return [...parts.flat(), ...proseBlocks(lines.slice(proseStart), type)].filter((block) => block.text);
}

function leadingOf(lines: Line[]): number {
  const spaced = lines.filter((line) => line.drop !== undefined);
  const inMidSentence = spaced.filter((line) => /^\p{Ll}/u.test(line.text));
  const leading = (line: Line): number => Math.round(((line.drop ?? 0) / line.size) * 20) / 20;
  return commonest(tally(inMidSentence, leading)) ?? Math.min(commonest(tally(spaced, leading)) ?? 1.2, 1.5);
}

function proseBlocks(lines: Line[], type: Typography): Block[] {
  return groupAdjacent(lines, (line, above, paragraph) => continues(line, above, paragraph, type)).map((paragraph) => {
    const [first] = paragraph;
    const text = type.join(paragraph.map((line) => line.text));
    const bold = !type.bodyIsBold && paragraph.every((line) => line.bold);
    if (!isHeading(text, first, bold, type)) return { ...passage(text), page: first.page, tight: isTight(first, type) };
    const level = LEVEL_OF_NO_SIZE / (1 + first.size) + (numberingOf(text)?.depth ?? 1) / 1000;
    return { role: 'heading', text, level, page: first.page };
  });
}

function isHeading(text: string, first: Line, bold: boolean, { bodySize }: Typography): boolean {
  if (!/\p{L}/u.test(text) || BULLET.test(text)) return false;
  const isShort = text.length <= DOCUMENT_LIMITS.titleLength;
  if (isLarger(first, bodySize)) return isShort && (!text.endsWith('.') || text.split(' ').length <= 6);
  const isSentence = (endsSentence(text) && !text.endsWith('?')) || /^\p{Ll}|[,;]$/u.test(text);
  const isStat = LABEL.test(text) && !numberingOf(text) && /\d/.test(text);
  return bold && isShort && first.size >= bodySize * 0.95 && !isSentence && !isStat;
}

function continues(line: Line, above: Line, paragraph: Line[], type: Typography): boolean {
  if (Math.abs(line.size - above.size) > above.size * 0.08) return false;
  const firstWord = line.text.split(' ', 1)[0] ?? '';
  // Letters differ in width, so the word is taken to be rather wide.
  const wordWidth = ((line.right - line.left) / line.text.length) * (firstWord.length + 1) * 1.25;
  const wasFull = above.room < wordWidth + line.size;
  const startsSmall = /^\p{Ll}/u.test(line.text);
  if (isLarger(line, type.bodySize) || (line.bold && above.bold && !type.bodyIsBold)) {
    const isNext = line.drop !== undefined && line.drop < line.size * Math.max(type.leading, 1.3) * 1.1;
    return isNext && !numberingOf(line.text) && (wasFull || startsSmall || isLarger(line, type.bodySize));
  }
  if (line.bold !== above.bold && !startsSmall) {
    const endsInBold = line.bold && wasFull && !endsSentence(above.text) && isTight(line, type);
    if (!endsInBold) return false;
  }
  if (line.drop === undefined) return !endsSentence(above.text) && continuesLine(above.text, line.text, wasFull);
  if (!isTight(line, type)) return false;
  const opening = paragraph[0]?.text ?? '';
  const shift = (line.left - above.left) / line.size;
  const hangs = paragraph.length === 1 && (BULLET.test(opening) || LIST_NUMBER.test(opening));
  const opensParagraph = (shift > 0.6 && !hangs) || (shift < -0.6 && paragraph.length > 1);
  if (opensParagraph && endsSentence(above.text) && !startsSmall) return false;
  return continuesLine(above.text, line.text, wasFull);
}

function isTight(line: Line, { leading }: Typography): boolean {
  return line.drop !== undefined && line.drop <= line.size * leading * 1.15;
}
