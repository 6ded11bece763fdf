import type { Hit } from './score.ts';
import { CONFIDENCE, VERDICT } from './weights.ts';

type Signs = Record<keyof typeof CONFIDENCE, number>;

/** Words worth less than this are too slight to count as separate findings. */
const TELLING_WORTH = 0.25;
/** A lead of this share of the score is as good as any larger. */
const CLEAR_MARGIN = 0.15;

/** Whether the best rule may be given as the ruling. `rival` is the best that would answer differently. */
export function isSure(best: Hit, rival: Hit | undefined): boolean {
  return gate(best, rival) ?? confidenceIn(best, rival) > VERDICT.sure;
}

/** Whether the best rule is near enough to the question to be offered at all. */
export function isWorthOffering(best: Hit): boolean {
  const floor = best.inName.some(Boolean) ? VERDICT.offerNamed : VERDICT.offer;
  return best.score * (1 - uncoveredShare(best)) >= floor;
}

function uncoveredShare({ cues, total }: Hit): number {
  return cues.reduce((sum, { worth, isUncovered }) => sum + (isUncovered ? worth : 0), 0) / total;
}

/** The cases that need no weighing up. */
export function gate(best: Hit, rival: Hit | undefined): boolean | undefined {
  const uncovered = uncoveredShare(best);
  if (uncovered > VERDICT.uncovered) return false;
  if (best.parts.name >= VERDICT.name && best.parts.name > (rival?.parts.name ?? 0)) return true;
  if (best.score < VERDICT.score || marginOf(best, rival) < VERDICT.margin) return false;
  if (best.parts.phrasing >= VERDICT.phrasing) return true;
  const isWhole = best.parts.statement >= VERDICT.statement && best.score >= VERDICT.statementScore && uncovered === 0;
  if (isWhole && best.inName.some(Boolean) && marginOf(best, rival) >= CLEAR_MARGIN) return true;
  return undefined;
}

/** The log-odds that the best rule answers the question. */
export function confidenceIn(best: Hit, rival: Hit | undefined): number {
  const signs = signsOf(best, rival);
  return (Object.keys(signs) as (keyof Signs)[]).reduce((sum, sign) => sum + CONFIDENCE[sign] * signs[sign], 0);
}

export function signsOf(best: Hit, rival: Hit | undefined): Signs {
  const { cues, inName, inRule, parts } = best;
  return {
    base: 1,
    margin: Math.min(marginOf(best, rival) / CLEAR_MARGIN, 1),
    evidence: Math.log(1 + parts.explained * best.total),
    findings: Math.log(1 + cues.filter(({ worth }, at) => worth > TELLING_WORTH && inRule[at]).length),
    subject: Math.max(...cues.map(({ worth }, at) => worth * (inName[at] as number))),
    phrasing: parts.phrasing,
    order: parts.order,
    uncovered: cues.some(({ isUncovered }) => isUncovered) ? 1 : 0,
  };
}

function marginOf(best: Hit, rival: Hit | undefined): number {
  return 1 - (rival?.score ?? 0) / best.score;
}
