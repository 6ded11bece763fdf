import SearchableMap from 'minisearch/SearchableMap';
import type { Rule, Vocabulary } from '../rules/rule.ts';
import { labelOf } from './label.ts';
import { PASSAGE_KINDS, passagesOf } from './passages.ts';
import { MASK_BITS, type Postings, PostingsBuilder } from './postings.ts';
import { type Mention, Thesaurus } from './thesaurus.ts';
import { nameKey, spellingsIn, type Word, wordOf } from './words.ts';

/** Facts about every passage, by its number. */
export interface PassageTable {
  rules: Uint32Array;
  /** Positions in PASSAGE_KINDS. */
  kinds: Uint8Array;
  statements: Int32Array;
  /** How many content words it has. */
  lengths: Uint16Array;
  /** By rule: its passages run from `starts[rule]` to `starts[rule + 1]`. */
  starts: Uint32Array;
}

export interface Index {
  rules: readonly Rule[];
  /** Positions in `rules`, by id. */
  positions: ReadonlyMap<string, number>;
  /** By the key of a title, alias or label. */
  named: ReadonlyMap<string, readonly Rule[]>;
  /** Every spelling in the rules and the vocabulary, with how often it occurs. */
  spellings: SearchableMap<number>;
  thesaurus: Thesaurus;
  passages: PassageTable;
  postings: Postings;
}

/** Builds an index in small steps, yielding after each so that the caller can pause. */
export function* indexSteps(
  rules: readonly Rule[],
  vocabularies: ReadonlyMap<string, Vocabulary>,
): Generator<void, Index> {
  const seen = new Map<string, { word: Word; count: number }>();
  const read = (text: string): Word[] =>
    spellingsIn(text).map((spelling) => {
      const entry = seen.get(spelling) ?? { word: wordOf(spelling), count: 0 };
      if (entry.count++ === 0) seen.set(spelling, entry);
      return entry.word;
    });

  const thesaurus = new Thesaurus();
  for (const [sourceId, vocabulary] of vocabularies) {
    const game = rules.find(({ source }) => source.id === sourceId)?.source.game;
    if (game) thesaurus.add(game.id, vocabulary, read);
  }
  const { passages, postings } = yield* indexPassages(rules, thesaurus, read);

  const spellings = new SearchableMap<number>();
  for (const [spelling, { count }] of seen) {
    spellings.set(spelling, count);
    yield;
  }
  const positions = new Map(rules.map((rule, at) => [rule.id, at]));
  return { rules, positions, named: yield* indexNames(rules), spellings, thesaurus, passages, postings };
}

function* indexPassages(
  rules: readonly Rule[],
  thesaurus: Thesaurus,
  read: (text: string) => Word[],
): Generator<void, Pick<Index, 'passages' | 'postings'>> {
  const builder = new PostingsBuilder();
  const columns: Record<keyof PassageTable, number[]> = {
    rules: [],
    kinds: [],
    statements: [],
    lengths: [],
    starts: [0],
  };
  for (const [position, rule] of rules.entries()) {
    for (const { kind, text, statement } of passagesOf(rule)) {
      const words = read(text);
      const mentions = thesaurus.isEmpty ? [] : thesaurus.mentionsIn(words, rule.source.game?.id);
      const passage = columns.rules.length;
      columns.lengths.push(fileTerms(words, mentions, (term, mask) => builder.add(term, position, passage, mask)));
      columns.rules.push(position);
      columns.kinds.push(PASSAGE_KINDS.indexOf(kind));
      columns.statements.push(statement);
      yield;
    }
    columns.starts.push(columns.rules.length);
  }
  const passages = {
    rules: new Uint32Array(columns.rules),
    kinds: new Uint8Array(columns.kinds),
    statements: new Int32Array(columns.statements),
    lengths: new Uint16Array(columns.lengths),
    starts: new Uint32Array(columns.starts),
  };
  return { passages, postings: yield* builder.pack() };
}

/** Files a passage's words and concepts, and returns how many content words it has. */
function fileTerms(
  words: readonly Word[],
  mentions: readonly Mention[],
  file: (term: string, mask: number) => void,
): number {
  let length = 0;
  const masks = words.map(({ stem, role }) => {
    const mask = role === 'content' ? 1 << (length++ % MASK_BITS) : 0;
    if (role !== 'function') file(stem, mask);
    return mask;
  });
  for (const { concept, start, end } of mentions) {
    let mask = 0;
    for (let at = start; at < end; at++) mask |= masks[at] as number;
    file(concept.term, mask);
  }
  return length;
}

function* indexNames(rules: readonly Rule[]): Generator<void, Index['named']> {
  const named = new Map<string, Rule[]>();
  for (const rule of rules) {
    for (const key of new Set([rule.title, labelOf(rule), ...rule.aliases].map(nameKey))) {
      const namesakes = named.get(key);
      if (namesakes) namesakes.push(rule);
      else named.set(key, [rule]);
    }
    yield;
  }
  return named;
}
