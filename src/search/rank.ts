import type { Rule } from '../rules/rule.ts';
import { type Match, matchesIn } from './evidence.ts';
import type { Layer } from './layer.ts';
import { isAmendment } from './passages.ts';
import type { Clue } from './question.ts';
import { admits, latest, type Scope } from './scope.ts';
import { type Hit, weigh } from './score.ts';
import { type Cue, cueOf } from './senses.ts';
import { shortlist } from './shortlist.ts';

/** The question in the terms of one layer. */
interface View {
  layer: Layer;
  /** In the order of the layer's `games`. */
  cuesByGame: Cue[][];
}

/** Weighs up to `depth` of each layer's likeliest rules, and returns them best first. */
export function rank(clues: readonly Clue[], scope: Scope, depth: number): Hit[] {
  // Each layer values words by its own rules, so that an upload can't change how the shipped rules rank.
  const views = scope.layers.map(
    (layer): View => ({
      layer,
      cuesByGame: layer.index.games.map((game) => clues.map((clue) => cueOf(clue, layer, game))),
    }),
  );
  const narrowed = { ...scope, game: scope.game ?? gameNamedIn(clues) };
  const isAllowed = (rule: Rule): boolean => admits(narrowed, rule);
  const ids = new Set(
    views.flatMap(({ layer, cuesByGame }) => shortlist(layer, cuesByGame, depth, isAllowed)).map(({ id }) => id),
  );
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
  const own = evidenceIn(holders.at(-1) as View, rule.id);
  const under = holders.at(-2);
  if (!under || !isAmendment(rule)) return weigh(rule, own.matches, own.cues);

  // The original sets what each word is worth, so that house rules can only add to its score.
  const original = evidenceIn(under, rule.id);
  const isInHouseRule = (at: number): boolean => own.matches.some(({ finds }) => finds.some(({ cue }) => cue === at));
  const cues = original.cues.map((cue, at) => ({ ...cue, isUncovered: cue.isUncovered && !isInHouseRule(at) }));
  return weigh(rule, [...original.matches, ...own.matches], cues);
}

function evidenceIn({ layer, cuesByGame }: View, id: string): { cues: Cue[]; matches: Match[] } {
  const position = layer.index.positions.get(id) as number;
  const cues = cuesByGame[layer.index.ruleGames[position] as number] as Cue[];
  return { cues, matches: matchesIn(layer, position, cues) };
}
