import { oneLine } from '../../text/clean.ts';
import type { Block } from '../blocks.ts';
import { DOCUMENT_LIMITS } from '../document.ts';
import { BULLET, endsSentence, LIST_NUMBER } from '../marks.ts';
import { tableBlocks } from '../tables.ts';
import { groupAdjacent } from '../tally.ts';
import { passage, plainLine } from '../unwrap.ts';
import type { Wrapping } from './wrapping.ts';

interface Line {
  text: string;
  length: number;
  /** More than one when tabs, bars or wide spaces divide the line. */
  cells: string[];
  tight: boolean;
  /** The character of a ruled line right below. */
  underline?: string;
}

const RULED_LINE = /^[-=_*~+|─═—][-=_*~+|─═— ]{2,}$/;
/** "== Movement ==" */
const FRAMED = /^[-=*~]{2,20} ([^=]{1,100}) [-=*~]{2,20}$/;

export function readPlainText(text: string, wrapping: Wrapping): Block[] {
  const sameShape = (line: Line, above: Line): boolean =>
    line.tight && line.cells.length > 1 && line.cells.length === above.cells.length;
  const parts = groupAdjacent(linesOf(text), sameShape);
  const carriesOn = ([line, second]: [Line, ...Line[]], [above, secondAbove]: [Line, ...Line[]]): boolean =>
    !second &&
    !secondAbove &&
    line.tight &&
    !above.underline &&
    wrapping.continues(above.text, above.length, line.text);
  return groupAdjacent(parts, carriesOn)
    .flatMap((group) => (group[0].length > 1 ? table(group[0]) : [blockOf(group[0][0], group.flat(), wrapping)]))
    .filter((block) => block.text);
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let tight = false;
  for (const raw of text.split('\n')) {
    const line = oneLine(raw);
    const above = lines.at(-1);
    if (RULED_LINE.test(line)) {
      if (above && tight) above.underline = line.charAt(0);
      tight &&= (above?.cells.length ?? 0) > 1;
    } else {
      if (line) lines.push({ text: line, length: raw.trimEnd().length, cells: cellsOf(raw, line), tight });
      tight = line !== '';
    }
  }
  return lines;
}

function cellsOf(raw: string, line: string): string[] {
  if (BULLET.test(line) || LIST_NUMBER.test(line)) return [line];
  return raw
    .trim()
    .replace(/^\||\|$/g, '')
    .split(raw.includes('|') ? '|' : /\t| {3,}/)
    .map(plainLine);
}

function table(lines: Line[]): Block[] {
  const isHeader = ({ cells, underline }: Line): boolean =>
    underline !== undefined || (cells.length > 2 && !cells.some((cell) => /^[-+]?\d/.test(cell)));
  return tableBlocks(lines.map((line, at) => ({ cells: line.cells, isHeader: at === 0 && isHeader(line) })));
}

function blockOf(first: Line, lines: Line[], wrapping: Wrapping): Block {
  const text = wrapping.join(lines.map((line) => line.text));
  const framed = FRAMED.exec(text)?.[1];
  if (framed) return { role: 'paragraph', text: framed, bold: true };
  const isUnderlined =
    first.underline !== undefined && text.length <= DOCUMENT_LIMITS.titleLength && !endsSentence(text);
  if (isUnderlined && !BULLET.test(text)) return { role: 'heading', text, level: first.underline === '=' ? 1 : 2 };
  return { ...passage(text), tight: first.tight };
}
