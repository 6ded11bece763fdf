import { type Block, lengthOf } from './blocks.ts';
import { DOCUMENT_LIMITS } from './document.ts';
import { endsSentence, isCapitals, isNextNumber, LABEL, numberingOf } from './marks.ts';
import { groupAdjacent, tally } from './tally.ts';

type Style = 'numbered' | 'capitals' | 'bold' | 'entry' | 'plain' | 'question';

// All are below the levels that markup and font sizes give. Numbered headings add their depth.
const LEVELS: Record<Style, number> = {
  numbered: 101,
  capitals: 101.5,
  bold: 110,
  entry: 120,
  plain: 120,
  question: 130,
};
const MAX_LENGTH = 80;
const MAX_WORDS = 10;
const MAX_STACKED = 3;
const CHAPTER_LENGTH = 2500;
/** "Smoke Grenade — 3 points" */
const ENTRY = /^\D+ [-–—] \d/;
const ASIDE = /^(?:notes?|examples?|for example|tip|warning|important|then|either|otherwise)\W*$/i;
const SENTENCE_WORD = / (?:is|are|must|may|can|cannot|can[’']t|will|should|has|have|gets?) /;

/** Finds the headings of a document that marks none, or only its title or its chapters. */
export function inferHeadings(blocks: Block[]): Block[] {
  const marked = blocks.filter((block) => block.role === 'heading');
  const onlyTitle = marked.length <= 1 || (marked.length === 2 && marked[1] === blocks[1]);
  if (!onlyTitle && lengthOf(blocks) / marked.length < CHAPTER_LENGTH) return blocks;

  const styles = plausibleStyles(blocks);
  const copies = tally(styles.keys(), (block) => block.text);
  const levels = new Map<Block, number>();
  const groups = groupAdjacent(blocks, (block, previous) => styles.has(block) && styles.has(previous));
  for (const [at, group] of groups.entries()) {
    const before = groups[at - 1]?.at(-1);
    const stack = headingsOfStack(group, styles, copies, before?.text.endsWith(':') ?? false);
    // A last line with nothing under it is a signature or a date.
    if (stack.at(-1) === blocks.at(-1)) stack.pop();
    let below = Number.POSITIVE_INFINITY;
    for (const block of stack.toReversed()) {
      const own = LEVELS[styles.get(block) ?? 'plain'] + (numberingOf(block.text)?.depth ?? 0);
      const opensDocument = block === blocks[0] && stack.length > 1 && own >= below && !numberingOf(block.text);
      below = opensDocument ? 100 : Math.min(own, below - 0.1);
      levels.set(block, below);
    }
  }
  return blocks.map((block) => {
    const level = levels.get(block);
    return level === undefined ? block : { ...block, role: 'heading', level };
  });
}

function plausibleStyles(blocks: Block[]): Map<Block, Style> {
  const found = blocks.flatMap((block, at) => {
    const style = styleOf(block);
    if (!style || (style === 'numbered' && isListStep(block, blocks[at - 1], blocks[at + 1]))) return [];
    return [{ block, style, at }];
  });
  // Where headings come after a gap, a short line without one belongs to the passage above.
  const spaced = found.filter(({ block, at }) => at > 0 && !block.tight).length >= found.length * 0.25;
  const styles = new Map<Block, Style>();
  for (const { block, style, at } of found) {
    const previous = blocks[at - 1];
    const underStronger = previous !== undefined && (styles.get(previous) ?? 'plain') !== 'plain';
    if (style !== 'plain' || !spaced || !block.tight || underStronger) styles.set(block, style);
  }
  return styles;
}

function styleOf({ role, text, bold }: Block): Style | undefined {
  if (role !== 'paragraph' || text.length > DOCUMENT_LIMITS.titleLength) return undefined;
  if (!/\p{L}{2}/u.test(text) || /^[\p{Ll}([]/u.test(text) || ASIDE.test(text)) return undefined;
  const numbering = numberingOf(text);
  const name = numbering?.name ?? text;
  const words = name.split(' ').length;
  if (text.endsWith('?') && !/[.!] /.test(name.replace(/^Q\. /, ''))) return 'question';
  if (text.length > MAX_LENGTH || words > MAX_WORDS || /[,;]$/.test(text) || endsSentence(text)) return undefined;
  if (!bold && !isCapitals(name) && (/[.!] /.test(name) || (SENTENCE_WORD.test(name) && words > 4))) return undefined;
  if (numbering && (bold || !text.endsWith(':') || words <= 3)) return 'numbered';
  if (LABEL.test(text) && /: .*\d/.test(text) && !bold) return undefined;
  if (isCapitals(text)) return 'capitals';
  if (bold) return 'bold';
  if (LABEL.test(text) || (text.endsWith(':') && (words > 3 || / \p{Ll}/u.test(text)))) return undefined;
  return ENTRY.test(text) ? 'entry' : 'plain';
}

function isListStep(block: Block, before?: Block, after?: Block): boolean {
  if (block.bold || isCapitals(block.text)) return false;
  if (after && isNextNumber(block.text, after.text)) return true;
  if (!before || !isNextNumber(before.text, block.text)) return false;
  // The list above may happen to end on the number before a heading's.
  return !endsSentence(before.text) || (block.tight === true && !after?.text.startsWith('1'));
}

/** Short lines in a row are headings over one another, a heading and its subtitles, or a list without bullets. */
function headingsOfStack(
  group: Block[],
  styles: Map<Block, Style>,
  copies: Map<string, number>,
  announced: boolean,
): Block[] {
  const stack: Block[] = [];
  for (const block of group) {
    const style = styles.get(block);
    if (!style) return [];
    const above = stack.at(-1);
    const describesAbove =
      above !== undefined &&
      (['entry', 'question'].includes(styles.get(above) ?? '') ||
        /[\d(]/.test(block.text) ||
        (copies.get(block.text) ?? 0) > 2);
    if (style !== 'plain' || !describesAbove) stack.push(block);
  }
  const isWeak = (block: Block): boolean => ['plain', 'entry'].includes(styles.get(block) ?? '');
  if (stack.length <= MAX_STACKED && !announced) return stack;
  if (stack.length === 1) return stack.filter((block) => !isWeak(block) || !block.tight);
  return stack.filter(
    (block, at) => !isWeak(block) || (at === 0 && !announced) || (block === group.at(-1) && !block.tight),
  );
}
