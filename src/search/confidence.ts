import type { Hit } from './score.ts';
import { CONFIDENCE, VERDICT, WORTH } from './weights.ts';

type Signs = Record<keyof typeof CONFIDENCE, number>;

/** A word worth less than this is too slight to count as a finding. */
const SLIGHT_WORTH = 0.25;
/** A lead of this share of the score is as good as any larger. */
const CLEAR_MARGIN = 0.15;

/** Whether the best rule may be given as the ruling. `rival` is the best that would answer differently. */
export function isSure(best: Hit, rival: Hit | undefined): boolean {
  if (uncoveredShare(best) > VERDICT.uncovered) return false;
  if (isJustItsName(best) && best.parts.name > (rival?.parts.name ?? 0)) return true;
  const margin = 1 - (rival?.score ?? 0) / best.score;
  if (best.score < VERDICT.score || margin < VERDICT.margin) return false;
  if (best.parts.phrasing >= VERDICT.phrasing) return true;
  if (margin >= CLEAR_MARGIN && isInOneStatement(best)) return true;
  return logOdds(signsOf(best, margin)) > VERDICT.sure;
}

/** Whether the best rule is near enough to the question to be offered at all. */
export function isWorthOffering(best: Hit): boolean {
  return best.score * (1 - uncoveredShare(best)) >= (isNamed(best) ? VERDICT.offerNamed : VERDICT.offer);
}

function isNamed({ inName }: Hit): boolean {
  return inName.some(Boolean);
}

function isJustItsName({ parts, cues, inName }: Hit): boolean {
  return parts.name >= VERDICT.name && cues.every(({ worth }, at) => worth <= WORTH.shading || inName[at]);
}

function isInOneStatement(hit: Hit): boolean {
  const enough = isNamed(hit) ? VERDICT.namedScore : VERDICT.unnamedScore;
  return hit.parts.statement >= VERDICT.statement && hit.score >= enough && uncoveredShare(hit) === 0;
}

function uncoveredShare({ cues, total }: Hit): number {
  return cues.reduce((sum, { worth, isUncovered }) => sum + (isUncovered ? worth : 0), 0) / total;
}

function signsOf({ cues, inName, inRule, parts, total }: Hit, margin: number): Signs {
  return {
    base: 1,
    margin: Math.min(margin / CLEAR_MARGIN, 1),
    evidence: Math.log(1 + parts.explained * total),
    findings: Math.log(1 + cues.filter(({ worth }, at) => worth > SLIGHT_WORTH && inRule[at]).length),
    subject: Math.max(...cues.map(({ worth }, at) => worth * (inName[at] as number))),
    phrasing: parts.phrasing,
    order: parts.order,
    uncovered: cues.some(({ isUncovered }) => isUncovered) ? 1 : 0,
  };
}

function logOdds(signs: Signs): number {
  return (Object.keys(signs) as (keyof Signs)[]).reduce((sum, sign) => sum + CONFIDENCE[sign] * signs[sign], 0);
}
