import { isSure } from './confidence.ts';
import { isName } from './evidence.ts';
import { leadOf } from './lead.ts';
import type { Hit } from './score.ts';
import { VERDICT } from './weights.ts';

/** The hit to give as the ruling, if any deserves it. `hits` is best first. */
export function rulingAmong(hits: readonly Hit[]): Hit | undefined {
  const [best] = hits;
  if (!best) return undefined;
  const others = hits.filter(({ rule }) => rule.source.standing !== 'document');
  const [other] = others;
  if (other === best) return sureAmong(others);
  // An upload is ahead. It gives way to a specific rule, though not to a core term, unless it is far ahead.
  if (other && other.rule.source.standing !== 'core-summary') {
    const isNear = other.score >= best.score * VERDICT.besideUpload && !namesOnlyUpload(best, other);
    if (isNear && sureAmong(others)) return other;
    if (runsClose(other, best)) return undefined;
  }
  return sureAmong(hits);
}

/** "Magic missile" is the upload's title in full, and half of it means nothing to the rule about guided missiles. */
function namesOnlyUpload(upload: Hit, other: Hit): boolean {
  return upload.matches.some(
    (match) => isName(match) && match.said === 1 && match.finds.some(({ cue }) => !other.inRule[cue]),
  );
}

function sureAmong(hits: readonly Hit[]): Hit | undefined {
  const [best] = hits;
  return best && isSure(best, rivalOf(best, hits)) ? best : undefined;
}

/** The best of the rules that would answer differently. Both walls say the same about blocking a route. */
function rivalOf(best: Hit, hits: readonly Hit[]): Hit | undefined {
  return hits.find((hit) => hit !== best && (!runsClose(hit, best) || answerOf(hit) !== answerOf(best)));
}

export function runsClose(hit: Hit, best: Hit): boolean {
  return hit.score >= best.score * VERDICT.close;
}

function answerOf(hit: Hit): string {
  return leadOf(hit).text.replace(hit.rule.title, '');
}
