import { isServers } from './passages.ts';
import type { Hit } from './score.ts';
import { CONFIDENCE, VERDICT } from './weights.ts';

type Signs = Record<keyof typeof CONFIDENCE, number>;

/** A lead of this share of the score is clear, and one of the second is as good as any larger. */
const CLEAR_MARGIN = 0.15;
const WIDE_MARGIN = 0.4;

/** Whether the best rule may be given as the ruling. `rival` is the best that would answer differently. */
export function isSure(best: Hit, rival: Hit | undefined): boolean {
  const uncovered = uncoveredShare(best);
  if (uncovered > VERDICT.uncovered) return false;
  const isCovered = uncovered === 0;
  if (isCovered && isJustItsName(best) && best.parts.name > (rival?.parts.name ?? 0)) return true;
  const margin = 1 - (rival?.score ?? 0) / best.score;
  if (margin < VERDICT.margin) return false;
  if (isCovered && best.parts.phrasing >= VERDICT.phrasing) return true;
  const standsOut = margin >= CLEAR_MARGIN || (isNamed(best) && rival !== undefined && !isNamed(rival));
  if (isCovered && standsOut && isInOneStatement(best)) return true;
  if (isCovered && margin >= WIDE_MARGIN && isOwnKeyword(best)) return true;
  return logOdds(signsOf(best, margin)) > VERDICT.sure;
}

/** Whether the best rule is near enough to the question to be offered at all. */
export function isWorthOffering(best: Hit): boolean {
  const { explained, name } = best.parts;
  const isSlight = !isServers(best.rule.source) && explained < VERDICT.mostOfIt && name < VERDICT.partlyName;
  if (isSlight && logOdds(signsOf(best, 0)) < VERDICT.chance) return false;
  return best.score * (1 - uncoveredShare(best)) >= (isNamed(best) ? VERDICT.offerNamed : VERDICT.offer);
}

function isNamed({ inName }: Hit): boolean {
  return inName.some(Boolean);
}

function isJustItsName({ parts, cues, inName }: Hit): boolean {
  return parts.name >= VERDICT.name && cues.every(({ isContent }, at) => !isContent || inName[at]);
}

/** A telling word or two, such as "swc", that the rule has as typed. */
function isOwnKeyword({ cues, inRule }: Hit): boolean {
  return cues.every((_cue, at) => inRule[at] === 1) && cues.some(({ worth }) => worth >= VERDICT.keyword);
}

function isInOneStatement(hit: Hit): boolean {
  const enough = isNamed(hit) ? VERDICT.namedScore : VERDICT.unnamedScore;
  return hit.parts.statement >= VERDICT.statement && hit.score >= enough;
}

function uncoveredShare({ cues, total }: Hit): number {
  return cues.reduce((sum, { worth, isUncovered }) => sum + (isUncovered ? worth : 0), 0) / total;
}

function signsOf(hit: Hit, margin: number): Signs {
  return {
    base: 1,
    score: hit.score,
    length: Math.log(1 + hit.total),
    margin: Math.min(margin / WIDE_MARGIN, 1),
    name: hit.parts.name,
    uncovered: uncoveredShare(hit),
  };
}

function logOdds(signs: Signs): number {
  return (Object.keys(signs) as (keyof Signs)[]).reduce((sum, sign) => sum + CONFIDENCE[sign] * signs[sign], 0);
}
