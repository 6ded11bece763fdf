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
  /**
   * - `topic`: the game's vocabulary has it
   * - `uncovered`: the vocabulary has it, but no rule does
   * - `word`: anything else
   */
  kind: 'topic' | 'uncovered' | 'word';
}

export function cueOf(clue: Clue, layer: Layer, game: string | undefined): Cue {
  const { postings, rules, thesaurus } = layer.index;
  const meanings = clue.meanings.filter(({ concept }) => concept.game === game || game === EVERY_GAME);
  const senses: Sense[] = [];
  const offer = (text: string, strength: number): number => {
    const term = postings.numbers.get(text);
    if (term === undefined) return 0;
    senses.push({ term, strength });
    return postings.ruleCounts[term] as number;
  };

  const literalUsers = offer(clue.word.stem, 1);
  let users = 0;
  let outer: Meaning | undefined;
  for (const meaning of meanings) {
    const { concept, isInner } = meaning;
    const strength = isInner ? STRENGTH.inner : STRENGTH.synonym;
    for (const text of thesaurus.isEmpty ? concept.stems : [concept.term]) {
      const found = offer(text, strength);
      if (!isInner) users = Math.max(users, found);
    }
    if (!isInner) outer = meaning;
  }

  if (!outer) return { senses, kind: 'word', worth: clue.emphasis * plainWorth(clue, literalUsers, rules.length) };
  const share = clue.emphasis / outer.words ** WORTH.phraseSharing;
  if (thesaurus.isEmpty) users = Math.max(users, literalUsers, 1);
  if (users === 0) return { senses: [], kind: 'uncovered', worth: share * WORTH.uncovered };
  return { senses, kind: 'topic', worth: share * rarity(users, rules.length) };
}

function plainWorth({ word, familiarity }: Clue, users: number, rules: number): number {
  if (word.role === 'function') return 0;
  if (word.role === 'shading') return WORTH.shading;
  if (/^\d/.test(word.text)) return WORTH.number;
  return users === 0 ? UNKNOWN[familiarity] : rarity(users, rules) * FAMILIAR[familiarity];
}

/** The fewer rules use a word, the more it says about which is meant. */
function rarity(users: number, rules: number): number {
  const size = Math.max(rules, FEWEST_RULES);
  return WORTH.floor + ((1 - WORTH.floor) * Math.log(size / users)) / Math.log(size);
}
