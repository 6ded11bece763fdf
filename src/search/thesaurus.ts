import type { Vocabulary } from '../rules/rule.ts';
import { slugify } from '../text/clean.ts';
import type { Word } from './words.ts';

/** Stands for the game of free-standing house rules, which may be about any. */
export const EVERY_GAME = '*';

/** One entry of a vocabulary: a thing in one game, however players put it. */
export interface Concept {
  /** What the index files it under. It can't be a word's stem. */
  term: string;
  game: string;
  /** `game` is the game's own name, and `uncovered` is what the pack's author knows that no rule answers. */
  kind: 'topic' | 'game' | 'uncovered';
  /** Stems of its one-word names, for finding it in text that was indexed without the vocabulary. */
  stems: string[];
}

/** A run of words that names a concept. */
export interface Mention {
  concept: Concept;
  start: number;
  end: number;
  /** Inside a longer phrase of the same game, like "marker" in "marker model". */
  isInner: boolean;
}

/** The vocabularies of a layer. Packs of one game share theirs. */
export class Thesaurus {
  readonly #concepts = new Map<string, Concept>();
  /** By stems joined with spaces. The start of a longer phrase is here too, with no concepts. */
  readonly #phrases = new Map<string, Concept[]>();

  get isEmpty(): boolean {
    return this.#concepts.size === 0;
  }

  add(game: string, vocabulary: Vocabulary, read: (text: string) => Word[]): void {
    for (const [head, others] of Object.entries(vocabulary)) {
      const term = `${game}:${head}`;
      const concept = this.#concepts.get(term) ?? { term, game, kind: kindOf(head, game), stems: [] };
      this.#concepts.set(term, concept);
      const phrases = concept.kind === 'uncovered' ? others : [head, ...others];
      for (const phrase of phrases) this.#addPhrase(concept, withoutArticles(read(phrase)));
    }
  }

  /** Whether two stems are, or begin, a phrase. */
  pairs(first: string, second: string): boolean {
    return this.#phrases.has(`${first} ${second}`);
  }

  mentionsIn(words: readonly Word[], game?: string): Mention[] {
    const mentions: Mention[] = [];
    for (let start = 0; start < words.length; start++) {
      for (const mention of this.#mentionsAt(words, start).reverse()) {
        if (game !== undefined && mention.concept.game !== game) continue;
        mention.isInner = mentions.some((longer) => swallows(longer, mention));
        mentions.push(mention);
      }
    }
    return mentions;
  }

  #mentionsAt(words: readonly Word[], start: number): Mention[] {
    const mentions: Mention[] = [];
    let key = '';
    for (let at = start; at < words.length; at++) {
      const word = words[at] as Word;
      if (at > start && ARTICLES.has(word.stem)) continue;
      key = at === start ? word.stem : `${key} ${word.stem}`;
      const concepts = this.#phrases.get(key);
      if (!concepts) break;
      for (const concept of concepts) mentions.push({ concept, start, end: at + 1, isInner: false });
    }
    return mentions;
  }

  #addPhrase(concept: Concept, words: readonly Word[]): void {
    let key = '';
    for (const { stem } of words) {
      key = key ? `${key} ${stem}` : stem;
      if (!this.#phrases.has(key)) this.#phrases.set(key, []);
    }
    const concepts = this.#phrases.get(key);
    if (!concepts || concepts.includes(concept)) return;
    concepts.push(concept);
    if (words.length === 1) concept.stems.push(key);
  }
}

function kindOf(head: string, game: string): Concept['kind'] {
  const slug = slugify(head, head.length);
  if (slug === 'not-covered') return 'uncovered';
  return slug === game ? 'game' : 'topic';
}

/** Skipped inside a phrase, so that "cut wire" is "cut the wire". */
const ARTICLES: ReadonlySet<string> = new Set('a an the my his her its their our your that this'.split(' '));

function withoutArticles(words: readonly Word[]): Word[] {
  return words.filter((word, at) => at === 0 || !ARTICLES.has(word.stem));
}

function swallows(longer: Mention, shorter: Mention): boolean {
  return (
    longer.concept.kind !== 'uncovered' &&
    longer.concept.game === shorter.concept.game &&
    longer.end >= shorter.end &&
    longer.end - longer.start > shorter.end - shorter.start
  );
}
