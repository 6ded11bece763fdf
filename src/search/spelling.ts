import SearchableMap from 'minisearch/SearchableMap';
import { editDistance } from '../text/distance.ts';
import { familiarityOf } from './dictionary.ts';
import { FUNCTION_WORDS, SHADING_WORDS } from './english.ts';
import type { Layer } from './layer.ts';
import { type Word, wordOf } from './words.ts';

/** Shorter words are one edit from too many others. */
const SHORTEST_REPAIRED = 3;
const SHORTEST_WITH_TWO_EDITS = 6;
const SHORTEST_SLIP = 4;
const LIKELIEST_SLIP = 4;
const LONGEST_REPAIRED = 30;
/** Repair is the slow step, and a message with more unknown words than this is not a question with typos. */
const MAX_REPAIRS = 6;
/** Small words are typed so often that they are the likeliest source of a short typo. */
const SMALL_WORD_COUNT = 20;

const SMALL_WORDS = SearchableMap.from<number>(
  [...FUNCTION_WORDS, ...SHADING_WORDS].map((word): [string, number] => [word, SMALL_WORD_COUNT]),
);

type Lexicon = SearchableMap<number>;

/** Mends typos, clipped words and misplaced spaces, and leaves real words alone. */
export class Speller {
  readonly #layers: readonly Layer[];
  readonly #lexicons: readonly Lexicon[];
  #repairs = 0;

  constructor(layers: readonly Layer[]) {
    this.#layers = layers;
    this.#lexicons = [SMALL_WORDS, ...layers.map(({ index }) => index.spellings)];
  }

  read(spellings: readonly string[]): Word[] {
    const words: Word[] = [];
    for (let at = 0; at < spellings.length; at++) {
      const word = wordOf(spellings[at] as string);
      const next = spellings[at + 1];
      if (next && word.role === 'content' && !FUNCTION_WORDS.has(next) && this.#isSplit(word.text, next)) {
        words.push(wordOf(word.text + next));
        at++;
      } else if (this.#isKnown(word.text) || !this.#mayRepair(word.text)) words.push(word);
      else if (familiarityOf(word.text) === 'unlisted') words.push(...this.#mended(word.text).map(wordOf));
      else
        words.push(
          this.#inPhrase(
            word,
            words.findLast(({ role }) => role !== 'function'),
            next,
          ),
        );
    }
    return words;
  }

  #isKnown(spelling: string): boolean {
    return this.#lexicons.some((lexicon) => lexicon.has(spelling));
  }

  #isSplit(first: string, second: string): boolean {
    return this.#isKnown(first + second) && !/\d/.test(first) && !this.#pairs(wordOf(first), wordOf(second));
  }

  #mayRepair(spelling: string): boolean {
    const { length } = spelling;
    return (
      length >= SHORTEST_REPAIRED && length <= LONGEST_REPAIRED && this.#repairs < MAX_REPAIRS && !/\d/.test(spelling)
    );
  }

  #pairs(first?: Word, second?: Word): boolean {
    if (first?.role !== 'content' || second?.role !== 'content') return false;
    return this.#layers.some(({ index }) => index.thesaurus.pairs(first.stem, second.stem));
  }

  /** A real word is a slip only when mending it completes a phrase, as in "marital arts". */
  #inPhrase(word: Word, before?: Word, next?: string): Word {
    const after = next && this.#isKnown(next) ? wordOf(next) : undefined;
    if (word.text.length < SHORTEST_SLIP || (before?.role !== 'content' && after?.role !== 'content')) return word;
    const near = this.#lexicons.flatMap((lexicon) => candidates(word.text, lexicon, 1)).map(([text]) => wordOf(text));
    return near.find((other) => this.#pairs(before, other) || this.#pairs(other, after)) ?? word;
  }

  #mended(typo: string): string[] {
    this.#repairs++;
    const near = nearest(typo, this.#lexicons, 1);
    if (near && slipLikelihood(typo, near) === LIKELIEST_SLIP) return [near];
    const whole = completions(typo, this.#lexicons)[0] ?? near;
    if (whole) return [whole];
    const far = typo.length >= SHORTEST_WITH_TWO_EDITS ? nearest(typo, this.#lexicons, 2) : undefined;
    return split(typo, (half) => this.#isKnown(half)) ?? [far ?? typo];
  }
}

/** The words that start this way, the commonest first: "condenser", for "cond". */
export function completions(start: string, lexicons: readonly Lexicon[]): string[] {
  const words = lexicons.flatMap((lexicon) => [...lexicon.atPrefix(start)]);
  return words
    .filter(([word]) => !SMALL_WORDS.has(word))
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}

function nearest(typo: string, lexicons: readonly Lexicon[], edits: number): string | undefined {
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
function candidates(typo: string, lexicon: Lexicon, edits: number): [string, number][] {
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
