import type { Rule, Standing } from '../rules/rule.ts';
import { citedRule, rulesNamed } from './names.ts';
import { completions } from './near-words.ts';
import { cluesIn } from './question.ts';
import { rank } from './rank.ts';
import { isInForce, type Scope } from './scope.ts';
import { nameKey, spellingsIn } from './words.ts';

/** Discord's limit. */
const MAX_SUGGESTIONS = 25;
/** How many of each layer's rules are weighed in full. Few people scroll further. */
const DEPTH = 12;
/** How many ways of finishing the last word are searched, and how much less they score than the word as typed. */
const GUESSES = 2;
const GUESS = 0.9;
const SHORTEST_FINISHED = 2;
/** Suggestions stop at this share of the best score. */
const FAINTEST = 0.25;

/** What a half-typed name scores, where a question that fits perfectly scores about 1. */
const NAME_SCORE: Record<Standing, number> = {
  house: 1.3,
  'fan-rules': 1.3,
  'official-summary': 1.3,
  'core-summary': 1.2,
  document: 0.85,
};

interface Suggestion {
  rule: Rule;
  score: number;
}

/** Autocomplete: the rules that what has been typed so far may be heading for, best first. */
export function suggest(typed: string, scope: Scope): Rule[] {
  const cited = citedRule(typed, scope);
  if (cited) return [cited];
  const ranked = [...namesStarting(typed, scope), ...answers(typed, scope)].sort((a, b) => b.score - a.score);
  const faintest = (ranked[0]?.score ?? 0) * FAINTEST;
  const likely = ranked.filter(({ score }) => score >= faintest).map(({ rule }) => rule);
  const found = new Set([...rulesNamed(typed, scope).rules, ...likely]);
  // "Can I" has no subject yet, and an empty list would look like a failure.
  const saysNothing = found.size === 0 && cluesIn(typed, scope.layers).length === 0;
  return (saysNothing ? starters(scope) : [...found]).slice(0, MAX_SUGGESTIONS);
}

/** The rules with a name, or an id, that starts with what was typed. */
function namesStarting(typed: string, scope: Scope): Suggestion[] {
  const start = nameKey(typed);
  if (start === '') return [];
  const found: Suggestion[] = [];
  const add = (rule: Rule, name: string): void => {
    // The more of the name has been typed, the likelier it is.
    const score = NAME_SCORE[rule.source.standing] + start.length / name.length / 10;
    if (isInForce(scope, rule)) found.push({ rule, score });
  };
  const id = typed.includes('/') ? typed.trim().toLowerCase() : undefined;
  for (const { index } of scope.layers) {
    for (const [name, rules] of index.named.atPrefix(start)) for (const rule of rules) add(rule, name);
    if (id) for (const rule of index.rules) if (rule.id.startsWith(id)) add(rule, id);
  }
  return found;
}

/** The search's own ranking, of the text as it stands and with its last word finished. */
function answers(typed: string, scope: Scope): Suggestion[] {
  return [typed, ...finished(typed, scope)].flatMap((query) =>
    rank(cluesIn(query, scope.layers), scope, DEPTH).map(({ rule, score }) => ({
      rule,
      score: query === typed ? score : score * GUESS,
    })),
  );
}

function finished(typed: string, { layers }: Scope): string[] {
  const spellings = spellingsIn(typed);
  const last = spellings.pop() ?? '';
  if (last.length < SHORTEST_FINISHED || /\s$/.test(typed)) return [];
  const lexicons = layers.map(({ index }) => index.spellings);
  const words = completions(last, lexicons).filter((word) => word !== last);
  const name = words.find((word) => layers.some(({ index }) => index.named.has(word)));
  const endings = new Set([...(name ? [name] : []), ...words]);
  return [...endings].slice(0, GUESSES).map((word) => [...spellings, word].join(' '));
}

/** Takes a rule from each source in turn, so that every game shows. Core terms fill what room is left. */
function starters(scope: Scope): Rule[] {
  const turns = new Map<string, number>();
  const queue: { rule: Rule; turn: number }[] = [];
  for (const { index } of scope.layers) {
    for (const rule of index.rules) {
      const turn = turns.get(rule.source.id) ?? 0;
      if (turn >= MAX_SUGGESTIONS || !isInForce(scope, rule)) continue;
      turns.set(rule.source.id, turn + 1);
      queue.push({ rule, turn: rule.source.standing === 'core-summary' ? turn + MAX_SUGGESTIONS : turn });
    }
  }
  return queue.sort((a, b) => a.turn - b.turn).map(({ rule }) => rule);
}
