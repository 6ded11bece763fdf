import { isSure } from './confidence.ts';
import { leadOf } from './lead.ts';
import type { Hit } from './score.ts';
import { VERDICT } from './weights.ts';

/** The hit to give as the ruling, if any deserves it. `hits` is best first. */
export function rulingAmong(hits: readonly Hit[]): Hit | undefined {
  const [best] = hits;
  if (!best) return undefined;
  // A ruling that stands without the uploads still stands with them, unless one of them is far better.
  const others = hits.filter(({ rule }) => rule.source.standing !== 'document');
  const [held] = others;
  const keepsItsPlace =
    held === best || (held?.rule.source.standing !== 'core-summary' && held && runsClose(held, best));
  if (held && keepsItsPlace && isSure(held, rivalOf(held, others))) return held;
  return best !== held && isSure(best, rivalOf(best, hits)) ? best : undefined;
}

/** The best of the rules that would answer differently. Both walls say the same about blocking a route. */
export function rivalOf(best: Hit, hits: readonly Hit[]): Hit | undefined {
  return hits.find((hit) => hit !== best && (!runsClose(hit, best) || answerOf(hit) !== answerOf(best)));
}

export function runsClose(hit: Hit, best: Hit): boolean {
  return hit.score >= best.score * VERDICT.close;
}

function answerOf(hit: Hit): string {
  return leadOf(hit).text.replace(hit.rule.title, '');
}
