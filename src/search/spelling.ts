import SearchableMap from 'minisearch/SearchableMap';
import { editDistance } from '../text/distance.ts';
import { familiarityOf } from './dictionary.ts';
import { FUNCTION_WORDS, SHADING_WORDS } from './english.ts';
import type { Layer } from './layer.ts';
import { type Word, wordOf } from './words.ts';

/** Shorter words are one edit from too many others. */
const SHORTEST_REPAIRED = 3;
const SHORTEST_WITH_TWO_EDITS = 6;
const LONGEST_REPAIRED = 30;
/** Repair is the slow step, and a message with more unknown words than this is not a question with typos. */
const MAX_REPAIRS = 6;
/** Small words are typed so often that they are the likeliest source of a short typo. */
const SMALL_WORD_COUNT = 20;

const SMALL_WORDS = SearchableMap.from<number>(
  [...FUNCTION_WORDS, ...SHADING_WORDS].map((word): [string, number] => [word, SMALL_WORD_COUNT]),
);

/** Mends typos and misplaced spaces, and leaves real words alone. */
export function repair(spellings: readonly string[], layers: readonly Layer[]): Word[] {
  const lexicons = [SMALL_WORDS, ...layers.map(({ index }) => index.spellings)];
  const isKnown = (spelling: string): boolean => lexicons.some((lexicon) => lexicon.has(spelling));
  const isSound = (word: Word): boolean =>
    isKnown(word.text) || /\d/.test(word.text) || familiarityOf(word.text) !== 'unlisted';

  const words: Word[] = [];
  let repairs = 0;
  for (let at = 0; at < spellings.length; at++) {
    const word = wordOf(spellings[at] as string);
    const next = spellings[at + 1];
    if (next && word.role === 'content' && isKnown(word.text + next) && !FUNCTION_WORDS.has(next)) {
      words.push(wordOf(word.text + next));
      at++;
    } else if (isSound(word) || repairs++ >= MAX_REPAIRS) words.push(word);
    else words.push(...mended(word.text, lexicons, isKnown).map(wordOf));
  }
  return words;
}

function mended(
  typo: string,
  lexicons: readonly SearchableMap<number>[],
  isKnown: (word: string) => boolean,
): string[] {
  if (typo.length < SHORTEST_REPAIRED || typo.length > LONGEST_REPAIRED) return [typo];
  const near = nearest(typo, lexicons, 1);
  if (near) return [near];
  const halves = split(typo, isKnown);
  if (halves) return halves;
  return [(typo.length >= SHORTEST_WITH_TWO_EDITS && nearest(typo, lexicons, 2)) || typo];
}

function nearest(typo: string, lexicons: readonly SearchableMap<number>[], edits: number): string | undefined {
  let best: string | undefined;
  let bestLikelihood = 0;
  for (const lexicon of lexicons) {
    for (const [word, count] of candidates(typo, lexicon, edits)) {
      const likelihood = Math.log(1 + count) * slipLikelihood(typo, word);
      if (likelihood > bestLikelihood) [best, bestLikelihood] = [word, likelihood];
    }
  }
  return best;
}

/** The library counts a swap of neighbours as two edits, so swaps are tried here. */
function candidates(typo: string, lexicon: SearchableMap<number>, edits: number): [string, number][] {
  if (edits > 1) {
    // Two slips seldom include the first letter, and keeping it makes the search far smaller.
    return [...lexicon.atPrefix(typo.charAt(0))].filter(([word]) => mayBeNear(typo, word, edits));
  }
  const found = [...lexicon.fuzzyGet(typo, edits)].map(([word, [count]]): [string, number] => [word, count]);
  for (let at = 1; at < typo.length; at++) {
    const swapped = typo.slice(0, at - 1) + typo.charAt(at) + typo.charAt(at - 1) + typo.slice(at + 1);
    const count = lexicon.get(swapped);
    if (count) found.push([swapped, count]);
  }
  return found;
}

function mayBeNear(typo: string, word: string, edits: number): boolean {
  if (Math.abs(typo.length - word.length) > edits) return false;
  let strangers = 0;
  for (const letter of typo) if (!word.includes(letter)) strangers++;
  return strangers < edits && editDistance(typo, word, edits) <= edits;
}

/** Thumbs drop and swap letters more than they add or change them, and seldom miss the first. */
function slipLikelihood(typo: string, word: string): number {
  const isDropOrSwap = word.length >= typo.length && [...typo].every((letter) => word.includes(letter));
  if (typo.length === SHORTEST_REPAIRED && !isDropOrSwap) return 0;
  return (isDropOrSwap ? 2 : 1) * (word.charAt(0) === typo.charAt(0) ? 2 : 1);
}

function split(typo: string, isKnown: (word: string) => boolean): string[] | undefined {
  const isWord = (half: string): boolean => isKnown(half) && (half.length > 2 || wordOf(half).role !== 'content');
  for (let at = typo.length - 2; at >= 2; at--) {
    const halves = [typo.slice(0, at), typo.slice(at)];
    if (halves.every(isWord)) return halves;
  }
  return undefined;
}
