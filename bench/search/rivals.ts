import { Document } from 'flexsearch';
import Fuse from 'fuse.js';
import MiniSearch from 'minisearch';
import { stem } from 'porter2';
import type { Rule } from '../../src/rules/rule.ts';
import { FUNCTION_WORDS } from '../../src/search/english.ts';
import type { Reply } from '../../test/questions/question-sets.ts';

export type Ask = (query: string) => Reply;

type Entry = { id: string; names: string; text: string };

const BUTTONS = 3;

/**
 * Other libraries, each given the rules' titles, aliases and text, and our list of words to ignore.
 * None can abstain, so its first result is its ruling, and its first three count as one tap.
 */
export function rivalsFor(rules: readonly Rule[]): Map<string, Ask> {
  const entries = rules.map(({ id, title, aliases, statements }) => ({
    id,
    names: [title, ...aliases].join('. '),
    text: statements.map(({ text }) => text).join(' '),
  }));
  const finders = { Fuse: fuse(rules), FlexSearch: flexSearch(entries), MiniSearch: miniSearch(entries) };
  return new Map(
    Object.entries(finders).map(([name, find]): [string, Ask] => [
      name,
      (query) => {
        const ids = find(withoutFunctionWords(query));
        return { ruling: ids[0], buttons: ids.slice(0, BUTTONS) };
      },
    ]),
  );
}

function withoutFunctionWords(query: string): string {
  const words = query.toLowerCase().replace(/['’?]/g, '').split(/\s+/);
  return words.filter((word) => !FUNCTION_WORDS.has(word)).join(' ');
}

function fuse(rules: readonly Rule[]): (query: string) => string[] {
  const keys = [{ name: 'title', weight: 2 }, { name: 'aliases', weight: 2 }, 'statements.text'];
  const index = new Fuse(rules, {
    keys,
    ignoreLocation: true,
    ignoreDiacritics: true,
    useTokenSearch: true,
    threshold: 0.3,
  });
  return (query) => (query ? index.search(query, { limit: BUTTONS }).map(({ item }) => item.id) : []);
}

function flexSearch(entries: readonly Entry[]): (query: string) => string[] {
  // One field, names first, because it ranks a word by how early it comes.
  const index = new Document<{ id: string; all: string }>({
    document: { id: 'id', index: ['all'] },
    tokenize: 'forward',
  });
  for (const { id, names, text } of entries) index.add({ id, all: `${names} ${text}` });
  return (query) => index.search(query, { limit: BUTTONS, suggest: true }).flatMap(({ result }) => result.map(String));
}

function miniSearch(entries: readonly Entry[]): (query: string) => string[] {
  const index = new MiniSearch<Entry>({
    fields: ['names', 'text'],
    processTerm: (term) => stem(term.toLowerCase()),
    searchOptions: { boost: { names: 2 }, fuzzy: 0.2, prefix: true },
  });
  index.addAll(entries);
  return (query) => index.search(query).map(({ id }) => String(id));
}
