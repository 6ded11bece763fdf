import type { Layer } from './layer.ts';
import type { Clue, Meaning } from './question.ts';
import { EVERY_GAME } from './thesaurus.ts';
import { FAMILIAR, STRENGTH, UNKNOWN, WORTH } from './weights.ts';

/** A handful of rules says little about which words are rare, so a small layer counts as this many. */
const FEWEST_RULES = 20;

/** A term of the layer that a clue may stand for. */
export interface Sense {
  term: number;
  strength: number;
}

/** A clue, as the rules of one game in one layer would understand it. */
export interface Cue {
  senses: Sense[];
  worth: number;
  /** A vocabulary lists it under `not covered`. */
  isUncovered: boolean;
  isMeasure: boolean;
  /** It is part of what the question is about, and not only how it is put. */
  isContent: boolean;
}

export function cueOf(clue: Clue, { index }: Layer, game: string | undefined): Cue {
  const { postings, rules, thesaurus } = index;
  const senses: Sense[] = [];
  const offer = (text: string, strength: number): number => {
    const term = postings.numbers.get(text);
    if (term === undefined) return 0;
    senses.push({ term, strength });
    return postings.ruleCounts[term] as number;
  };

  const literalUsers = offer(clue.word.stem, 1);
  let topicUsers = 0;
  let topic: Meaning | undefined;
  for (const meaning of clue.meanings) {
    const { concept, isInner } = meaning;
    if (concept.kind === 'uncovered' || (concept.game !== game && game !== EVERY_GAME)) continue;
    for (const text of thesaurus.isEmpty ? concept.stems : [concept.term]) {
      const users = offer(text, isInner ? STRENGTH.inner : STRENGTH.synonym);
      if (!isInner) topicUsers = Math.max(topicUsers, users);
    }
    if (!isInner) topic = meaning;
  }

  // A server's own rules may well cover what the packs don't.
  const isUsed = literalUsers > 0;
  const gap = thesaurus.isEmpty && isUsed ? undefined : gapIn(clue, game, topic?.span ?? 0, isUsed);
  let worth: number;
  if (gap) worth = (gap.concept.game === game ? WORTH.uncovered : WORTH.uncoveredElsewhere) * shareOf(gap);
  else if (topic) worth = rarity(topicUsers || literalUsers || 1, rules.length) * shareOf(topic);
  else worth = plainWorth(clue, literalUsers, rules.length);
  const { isMeasure, emphasis, word } = clue;
  const isContent = word.role === 'content' && !isMeasure && emphasis === 1;
  return { senses, worth: worth * emphasis, isUncovered: gap !== undefined, isMeasure, isContent };
}

/**
 * The `not covered` entry that the clue falls under, unless it is part of a topic as long.
 * Another game's list counts too: "command points" is not about Fallout's points, though only Kill Team lists it.
 */
function gapIn({ meanings }: Clue, game: string | undefined, topicSpan: number, isUsed: boolean): Meaning | undefined {
  const gaps = meanings.filter(
    ({ concept, span, isInner }) => concept.kind === 'uncovered' && !isInner && span > topicSpan,
  );
  return gaps.find(({ concept }) => concept.game === game) ?? gaps.find(({ words }) => words > 1 || !isUsed);
}

/** A phrase says more than one word would, but less than its words would apart. */
function shareOf({ words }: Meaning): number {
  return 1 / Math.sqrt(words);
}

function plainWorth({ word, familiarity, isMeasure }: Clue, users: number, rules: number): number {
  if (word.role === 'function') return 0;
  if (word.role === 'shading' || isMeasure) return WORTH.shading;
  if (/^\d/.test(word.text)) return WORTH.number;
  return users === 0 ? UNKNOWN[familiarity] : rarity(users, rules) * FAMILIAR[familiarity];
}

/** The fewer rules use a word, the more it says about which is meant. */
function rarity(users: number, rules: number): number {
  const size = Math.max(rules, FEWEST_RULES);
  return WORTH.floor + ((1 - WORTH.floor) * Math.log(size / users)) / Math.log(size);
}
