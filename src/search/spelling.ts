import { familiarityOf } from './dictionary.ts';
import { FUNCTION_WORDS, SHADING_WORDS } from './english.ts';
import type { Layer } from './layer.ts';
import {
  completions,
  isLikeliestSlip,
  type Lexicon,
  nearest,
  SHORTEST_WORD,
  SMALL_WORDS,
  split,
} from './near-words.ts';
import { type Word, wordOf } from './words.ts';

const SHORTEST_WITH_TWO_EDITS = 6;
const LONGEST_WORD = 30;
/** Repair is the slow step, and a message with more words than this that no rule uses is hardly a rules question. */
const MAX_DOUBTS = 8;

/** Mends typos, clipped words and misplaced spaces, and leaves real words alone. */
export class Speller {
  readonly #layers: readonly Layer[];
  readonly #lexicons: readonly Lexicon[];
  #doubts = 0;

  constructor(layers: readonly Layer[]) {
    this.#layers = layers;
    this.#lexicons = [SMALL_WORDS, ...layers.map(({ index }) => index.spellings)];
  }

  read(spellings: readonly string[]): Word[] {
    const words: Word[] = [];
    for (let at = 0; at < spellings.length; at++) {
      const word = wordOf(spellings[at] as string);
      const next = spellings[at + 1];
      if (next && this.#isSplit(word, next)) {
        words.push(wordOf(word.text + next));
        at++;
      } else if (!this.#isDoubtful(word.text)) words.push(word);
      else if (familiarityOf(word.text) === 'unlisted') words.push(...this.#mended(word.text).map(wordOf));
      else words.push(this.#inPhrase(word, words, next));
    }
    return words;
  }

  #isKnown(spelling: string): boolean {
    return (
      FUNCTION_WORDS.has(spelling) ||
      SHADING_WORDS.has(spelling) ||
      this.#layers.some(({ index }) => index.spelt.has(spelling))
    );
  }

  /** "Con denser", but not "pick up" or "kill team". */
  #isSplit(first: Word, next: string): boolean {
    if (first.role !== 'content' || /\d/.test(first.text) || !this.#isKnown(first.text + next)) return false;
    const second = wordOf(next);
    return second.role === 'content' && !this.#pairs(first, second);
  }

  #isDoubtful(spelling: string): boolean {
    if (spelling.length < SHORTEST_WORD || spelling.length > LONGEST_WORD || /\d/.test(spelling)) return false;
    return !this.#isKnown(spelling) && this.#doubts++ < MAX_DOUBTS;
  }

  #pairs(first?: Word, second?: Word): boolean {
    if (first?.role !== 'content' || second?.role !== 'content') return false;
    return this.#layers.some(({ index }) => index.thesaurus.pairs(first.stem, second.stem));
  }

  /** A real word is a slip only when mending it completes a phrase, as in "marital arts". */
  #inPhrase(word: Word, earlier: readonly Word[], next?: string): Word {
    const before = earlier.findLast(({ role }) => role !== 'function');
    const after = next && this.#isKnown(next) ? wordOf(next) : undefined;
    if (word.text.length === SHORTEST_WORD || (before?.role !== 'content' && after?.role !== 'content')) return word;
    const near = this.#layers.flatMap(({ neighboursOf }) => neighboursOf(word.text));
    return near.find((other) => this.#pairs(before, other) || this.#pairs(other, after)) ?? word;
  }

  #mended(typo: string): string[] {
    const near = nearest(typo, this.#lexicons, 1);
    if (near && isLikeliestSlip(typo, near)) return [near];
    const whole = completions(typo, this.#lexicons)[0] ?? near;
    if (whole) return [whole];
    const far = typo.length >= SHORTEST_WITH_TWO_EDITS ? nearest(typo, this.#lexicons, 2) : undefined;
    return split(typo, (half) => this.#isKnown(half)) ?? [far ?? typo];
  }
}
