import { Shipped } from '../src/rulebook/shipped.ts';
import { loadPacks } from '../src/rules/load-packs.ts';
import type { Rule } from '../src/rules/rule.ts';
import { buildLayer, buildLayerGently } from '../src/search/layer.ts';
import { type Scope, search } from '../src/search/search.ts';
import { suggest } from '../src/search/suggest.ts';
import { figuresFor, type Question, questionSets, replyOf } from '../test/questions/question-sets.ts';
import { median, percentile, printTable } from './report.ts';
import { generatedRules } from './search/generated-rules.ts';
import { type Ask, rivalsFor } from './search/rivals.ts';

const GENERATED_RULES = 5000;
/** The first pass over the questions warms the compiler and isn't counted. */
const TIMED_PASSES = 3;

export async function benchSearch(): Promise<void> {
  const packs = loadPacks();
  const rules = packs.flatMap((pack) => pack.rules);
  const shipped = new Shipped(packs).layer;
  const sets = [...questionSets()];
  const heldOut = sets.filter(([name]) => name.startsWith('held-out'));

  const methods = new Map([
    ['Table Judge', asking({ layers: [shipped] })],
    ['Table Judge, without vocabulary or asks', asking({ layers: [buildLayer(rules.map(withoutAsks))] })],
    ...rivalsFor(rules),
  ]);
  for (const [name, questions] of heldOut.length > 0 ? heldOut : sets) printQuality(name, questions, methods);

  const upload = await buildLayerGently(generatedRules(GENERATED_RULES, rules));
  const queries = sets.flatMap(([, questions]) => questions.map(({ q }) => q));
  printSpeed(queries, [
    [`${rules.length} shipped rules`, { layers: [shipped] }],
    [`Those and ${GENERATED_RULES.toLocaleString('en')} generated rules`, { layers: [shipped, upload] }],
  ]);
}

function asking(scope: Scope): Ask {
  return (query) => replyOf(search(query, scope));
}

function withoutAsks(rule: Rule): Rule {
  return { ...rule, asks: [], statements: rule.statements.map((statement) => ({ ...statement, asks: [] })) };
}

function printQuality(name: string, questions: readonly Question[], methods: ReadonlyMap<string, Ask>): void {
  const rows = [...methods].map(([method, ask]) => {
    const { right, withinOneTap, wrong } = figuresFor(questions, ask);
    return [method, ...[right, withinOneTap, wrong].map((share) => `${(share * 100).toFixed(1)}%`)];
  });
  printTable(
    name,
    `${questions.length} model-written questions.`,
    ['Method', 'Right', 'Within one tap', 'Wrong'],
    rows,
  );
}

function printSpeed(queries: readonly string[], scopes: readonly [string, Scope][]): void {
  const rows = scopes.flatMap(([name, scope]) => [
    [name, 'search', ...timings(queries, (query) => search(query, scope))],
    [name, 'autocomplete', ...timings(queries, (query) => suggest(query.slice(0, -2), scope))],
  ]);
  printTable(
    'Search speed',
    `Milliseconds a query, over ${queries.length} questions.`,
    ['Rules', 'Call', 'Mean', 'p50', 'p99'],
    rows,
  );
}

function timings(queries: readonly string[], run: (query: string) => unknown): string[] {
  const pass = (): number[] =>
    queries.map((query) => {
      const start = performance.now();
      run(query);
      return performance.now() - start;
    });
  pass();
  const times = Array.from({ length: TIMED_PASSES }, pass).flat();
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return [mean, median(times), percentile(times, 0.99)].map((time) => time.toFixed(2));
}
