import type { Hit } from './score.ts';
import { CONFIDENCE } from './weights.ts';

type Signs = Record<keyof typeof CONFIDENCE, number>;

export function signsOf({ score, cues, inName, inRule, parts, rule }: Hit, rival: Hit | undefined): Signs {
  const margin = 1 - (rival?.score ?? 0) / score;
  const signs = {
    base: 1,
    score,
    margin: Math.sqrt(Math.min(margin, 0.4)),
    explained: parts.subject,
    evidence: 0,
    missedTopic: 0,
    uncovered: 0,
    unknown: 0,
    subject: 0,
    named: parts.named,
    phrasing: parts.phrasing,
    rare: 0,
    core: +(rule.source.standing === 'core-summary'),
    gap: score - (rival?.score ?? 0),
    statement: parts.statement,
    lastMissed: 0,
  };
  for (const [at, { kind, worth, senses }] of cues.entries()) {
    signs.evidence += worth * (inRule[at] as number);
    signs.subject = Math.max(signs.subject, worth * (inName[at] as number));
    if (worth > 0.25) signs.lastMissed = inRule[at] ? 0 : 1;
    if (inRule[at]) continue;
    if (kind === 'uncovered') signs.uncovered += worth;
    else if (kind === 'topic') signs.missedTopic = Math.max(signs.missedTopic, worth);
    else if (senses.length > 0) signs.rare = Math.max(signs.rare, worth);
    else signs.unknown = Math.max(signs.unknown, worth);
  }
  signs.evidence = Math.log(signs.evidence + 0.1);
  return signs;
}

export function confidenceIn(best: Hit, rival: Hit | undefined): number {
  const signs = signsOf(best, rival);
  return (Object.keys(signs) as (keyof Signs)[]).reduce((sum, sign) => sum + CONFIDENCE[sign] * signs[sign], 0);
}
