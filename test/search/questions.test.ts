import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { search } from '../../src/search/search.ts';
import { spellingsIn } from '../../src/search/words.ts';
import { figuresFor, questionSets, replyOf } from '../questions/question-sets.ts';
import { shippedOnly, shippedRules } from './shelf.ts';

/** Percentages: the least right, the least within one tap, and the most wrong. Tighten them as the search improves. */
const LIMITS: Record<string, [number, number, number]> = {
  'held-out-hard': [90.5, 97.5, 2.5],
  'held-out-plain': [96, 99.5, 0.5],
  starter: [97, 99, 0.8],
  'tuning-hard-1': [90, 97, 2.5],
  'tuning-hard-2': [89, 98, 1.5],
  'tuning-hard-3': [93, 98.5, 1],
  'tuning-hard-4': [88.5, 97.5, 2.5],
  'tuning-hard-5': [87.5, 97, 2],
  'tuning-plain-1': [96, 98.5, 1],
  'tuning-plain-2': [96.5, 98.5, 1],
  'tuning-plain-3': [96.5, 99.5, 1.5],
  'tuning-short': [95, 99, 1],
  'tuning-terms': [84, 96, 2],
};
/** A shorter question is just a name for its rule, which a pack is meant to hold. */
const SHORTEST_COPY = 5;

const sets = [...questionSets()];
const questions = sets.flatMap(([, set]) => set);

test.each(sets)('the figures for %s have not fallen', (name, set) => {
  const limits = LIMITS[name];
  if (!limits) throw new Error(`Add ${name} to LIMITS`);
  const { right, withinOneTap, wrong } = figuresFor(set, (query) => replyOf(search(query, shippedOnly)));
  expect(right * 100).toBeGreaterThanOrEqual(limits[0]);
  expect(withinOneTap * 100).toBeGreaterThanOrEqual(limits[1]);
  expect(wrong * 100).toBeLessThanOrEqual(limits[2]);
});

test('the questions accept only rules that exist', () => {
  const ids = new Set(shippedRules.map(({ id }) => id));
  expect(questions.flatMap(({ accept }) => accept).filter((id) => !ids.has(id))).toEqual([]);
});

test.each(['rules-data', 'src/search'])('no evaluation question stands in %s', (folder) => {
  const root = fileURLToPath(new URL(`../../${folder}/`, import.meta.url));
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(ts|yaml)$/.test(file));
  const text = ` ${files.map((file) => spellingsIn(readFileSync(root + file, 'utf8')).join(' ')).join(' | ')} `;
  const long = questions.map(({ q }) => spellingsIn(q)).filter((words) => words.length >= SHORTEST_COPY);
  expect(files.length).toBeGreaterThan(0);
  expect(long.map((words) => words.join(' ')).filter((question) => text.includes(` ${question} `))).toEqual([]);
});
