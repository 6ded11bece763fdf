import type { Rule, Source } from '../../src/rules/rule.ts';

const SOURCE: Source = { id: 'doc-generated', title: 'Generated', standing: 'document' };
const POINTS = 4;
const WORDS_IN_A_POINT = 20;
const COINED_WORDS = 20_000;

/**
 * An upload that is hard on the index. Its points are shuffled words of the given rules, so that every question
 * matches much of it, and its titles hold coined words, so that spelling repair has a large dictionary to search.
 */
export function generatedRules(count: number, models: readonly Rule[]): Rule[] {
  const pool = models.flatMap(({ statements }) => statements.flatMap(({ text }) => text.split(' ')));
  let seed = 1;
  const pick = <Item>(items: readonly Item[]): Item => {
    seed = (seed * 48_271) % 2_147_483_647;
    return items[seed % items.length] as Item;
  };
  const syllable = (): string => pick([...'bcdfghklmnprstvw']) + pick([...'aeiou']);
  const coined = Array.from({ length: COINED_WORDS }, () => syllable() + syllable() + syllable() + pick([...'nrst']));
  const point = (): string => [pick(coined), ...Array.from({ length: WORDS_IN_A_POINT }, () => pick(pool))].join(' ');

  return Array.from({ length: count }, (_, at) => ({
    id: `${SOURCE.id}/rule-${at}`,
    source: SOURCE,
    title: `${pick(coined)} ${pick(pool)}`,
    aliases: [],
    asks: [],
    related: [],
    terms: [],
    statements: Array.from({ length: POINTS }, () => ({ kind: 'point', text: point(), asks: [] })),
  }));
}
