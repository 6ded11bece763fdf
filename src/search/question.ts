import { familiarityOf } from './dictionary.ts';
import type { Layer } from './layer.ts';
import { repair } from './spelling.ts';
import type { Concept, Mention } from './thesaurus.ts';
import { STRENGTH, WORTH } from './weights.ts';
import { spellingsIn, type Word } from './words.ts';

/** Bounds the work that one message can cause. Real questions have under half as many. */
const MAX_CLUES = 32;

/** A word of the question that says something. */
export interface Clue {
  word: Word;
  concepts: Concept[];
  /** 1 for a word alone. The words of a phrase share it between them. */
  share: number;
}

/** A term of one layer that a clue may stand for. */
export interface Sense {
  term: number;
  strength: number;
  /** Set when only rules of this game, and house rules, may be matched this way. */
  game?: string;
}

export function cluesIn(query: string, layers: readonly Layer[]): Clue[] {
  const words = repair(spellingsIn(query), layers);
  const clues = words.map((word): Clue => ({ word, concepts: [], share: 1 }));
  for (const { index } of layers) {
    if (!index.thesaurus.isEmpty) for (const mention of index.thesaurus.mentionsIn(words)) attach(mention, clues);
  }
  const meaningful = clues.filter(({ word, concepts }) => word.role !== 'function' || concepts.length > 0);
  return meaningful
    .filter((clue, at) => meaningful.findIndex((other) => isSame(clue, other)) === at)
    .slice(0, MAX_CLUES);
}

function attach({ concept, start, end }: Mention, clues: readonly Clue[]): void {
  const phrase = clues.slice(start, end);
  const said = phrase.filter(({ word }) => word.role !== 'function');
  const bearers = said.length > 0 ? said : phrase.slice(0, 1);
  for (const clue of bearers) {
    clue.concepts.push(concept);
    clue.share = Math.min(clue.share, 1 / bearers.length);
  }
}

function isSame(a: Clue, b: Clue): boolean {
  return a.word.stem === b.word.stem && a.concepts[0] === b.concepts[0];
}

export function sensesOf({ word, concepts }: Clue, { index }: Layer): Sense[] {
  const senses: Sense[] = [];
  const offer = (text: string, strength: number, game?: string): void => {
    const term = index.postings.numbers.get(text);
    if (term !== undefined) senses.push({ term, strength, game });
  };
  offer(word.stem, 1);
  for (const { term, stems, game } of concepts) {
    if (!index.thesaurus.isEmpty) offer(term, STRENGTH.synonym);
    else for (const stem of stems) offer(stem, STRENGTH.synonym, game);
  }
  return senses;
}

/** The fewer of a layer's rules use a clue, the more it is worth there. */
export function worthOf(clue: Clue, senses: readonly Sense[], { index }: Layer): number {
  const { word, concepts, share } = clue;
  if (concepts.length === 0 && word.role === 'shading') return WORTH.shading;
  if (concepts.length === 0 && /^\d/.test(word.text)) return WORTH.number;
  let users = 0;
  for (const { term, game } of senses) if (!game) users = Math.max(users, index.postings.ruleCounts[term] as number);
  const hasVocabulary = !index.thesaurus.isEmpty;
  if (users > 0) return rarity(users, index.rules.length) * (hasVocabulary ? share : 1);
  if (word.role !== 'content' && !hasVocabulary) return WORTH.shading;
  return concepts.length > 0 && hasVocabulary ? WORTH.uncovered * share : WORTH[familiarityOf(word.text)];
}

/** A handful of rules says little about which words are rare, so a small layer counts as this many. */
const FEWEST_RULES = 20;

function rarity(users: number, rules: number): number {
  const size = Math.max(rules, FEWEST_RULES);
  return WORTH.floor + ((1 - WORTH.floor) * Math.log(size / users)) / Math.log(size);
}
