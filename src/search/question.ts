import { clausesIn } from './clauses.ts';
import { type Familiarity, familiarityOf } from './dictionary.ts';
import type { Layer } from './layer.ts';
import { Speller } from './spelling.ts';
import type { Concept, Mention } from './thesaurus.ts';
import type { Word } from './words.ts';

/** Bounds the work that one message can cause. Real questions have fewer. */
const MAX_CLUES = 32;

/** Something that a word means in one game, alone or as part of a phrase. */
export interface Meaning {
  concept: Concept;
  /** How many of the question's words carry it. */
  words: number;
  /** How long the phrase is, with its function words. */
  span: number;
  isInner: boolean;
}

/** A word of the question that says something. */
export interface Clue {
  word: Word;
  familiarity: Familiarity;
  emphasis: number;
  meanings: Meaning[];
  /** It follows "how", so it is what is asked and not what is named: "how tall is the wall". */
  isMeasure: boolean;
}

export function cluesIn(query: string, layers: readonly Layer[]): Clue[] {
  const speller = new Speller(layers);
  const clues: Clue[] = [];
  for (const { spellings, emphasis } of clausesIn(query)) {
    const words = speller.read(spellings);
    const drafts = words.map(
      (word, at): Clue => ({
        word,
        familiarity: familiarityOf(word.text),
        emphasis,
        meanings: [],
        isMeasure: words[at - 1]?.text === 'how',
      }),
    );
    for (const { index } of layers) for (const mention of index.thesaurus.mentionsIn(words)) attach(mention, drafts);
    for (const draft of drafts) {
      if (draft.word.role === 'function' && draft.meanings.length === 0) continue;
      const earlier = clues.find((clue) => isRepeat(clue, draft));
      if (earlier) earlier.emphasis = Math.max(earlier.emphasis, emphasis);
      else if (clues.length < MAX_CLUES) clues.push(draft);
    }
  }
  return clues;
}

function attach({ concept, start, end, isInner }: Mention, drafts: readonly Clue[]): void {
  const phrase = drafts.slice(start, end);
  const said = phrase.filter(({ word }) => word.role !== 'function');
  const bearers = said.length > 0 ? said : phrase.slice(0, 1);
  for (const { meanings } of bearers) meanings.push({ concept, words: bearers.length, span: end - start, isInner });
}

function isRepeat(clue: Clue, { word, meanings }: Clue): boolean {
  return clue.word.stem === word.stem && clue.meanings[0]?.concept === meanings[0]?.concept;
}
