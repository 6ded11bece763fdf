import type { Rule } from '../rules/rule.ts';
import { matchesIn } from './evidence.ts';
import type { Layer } from './layer.ts';
import { isAmendment } from './passages.ts';
import type { Clue } from './question.ts';
import { admits, latest, type Scope } from './scope.ts';
import { type Hit, weigh } from './score.ts';
import { type Cue, cueOf } from './senses.ts';
import { shortlist } from './shortlist.ts';

/** The question in the terms of one layer, by game. */
interface View {
  layer: Layer;
  cues: ReadonlyMap<string | undefined, Cue[]>;
}

/** Weighs up to `depth` of each layer's likeliest rules, and returns them best first. */
export function rank(clues: readonly Clue[], scope: Scope, depth: number): Hit[] {
  // Each layer values words by its own rules, so that an upload can't change how the shipped rules rank.
  const views = scope.layers.map((layer): View => {
    const { games } = layer.index;
    return { layer, cues: new Map(games.map((game) => [game, clues.map((clue) => cueOf(clue, layer, game))])) };
  });
  const narrowed = { ...scope, game: scope.game ?? gameNamedIn(clues) };
  const isAllowed = (rule: Rule): boolean => admits(narrowed, rule);
  const ids = new Set(views.flatMap(({ layer, cues }) => shortlist(layer, cues, depth, isAllowed)).map(({ id }) => id));
  return [...ids].map((id) => hitFor(latest(scope, id) as Rule, views)).sort((a, b) => b.score - a.score);
}

/** "Mines in Infinity" is no question about Fallout's mines. */
function gameNamedIn(clues: readonly Clue[]): string | undefined {
  const named = clues.flatMap(({ meanings }) =>
    meanings.filter(({ concept, isInner }) => concept.kind === 'game' && !isInner),
  );
  const game = named[0]?.concept.game;
  return named.every(({ concept }) => concept.game === game) ? game : undefined;
}

function hitFor(rule: Rule, views: readonly View[]): Hit {
  const holders = views.filter(({ layer }) => layer.ruleWith(rule.id));
  const sides = (isAmendment(rule) ? holders : holders.slice(-1)).map(({ layer, cues }) => {
    const position = layer.index.positions.get(rule.id) as number;
    const own = cues.get(layer.index.games[layer.index.ruleGames[position] as number]) as Cue[];
    return { cues: own, matches: matchesIn(layer, position, own) };
  });
  return weigh(
    rule,
    sides.flatMap(({ matches }) => matches),
    sides[0]?.cues ?? [],
  );
}
