import type { Statement } from '../rules/rule.ts';
import { isName, isWordForWord, type Match, worthIn, worthInOrder } from './evidence.ts';
import { WHOLE_RULE } from './passages.ts';
import { type Hit, worthOf } from './score.ts';
import type { Cue } from './senses.ts';
import { LEAD } from './weights.ts';

/** The statement that answers. */
export function leadOf(hit: Hit): Statement {
  return hit.rule.statements[leadForName(hit) ?? leadForQuestion(hit)] as Statement;
}

/** A bare title leads with the first statement, and an alias with the one that lists it as an ask or first says it. */
function leadForName({ rule, matches, cues }: Hit): number | undefined {
  const whole = matches.filter(({ finds }) => finds.length === cues.length);
  if (!whole.some(isName) || cues.some(({ isMeasure }) => isMeasure)) return undefined;
  if (whole.some(({ kind }) => kind === 'title')) return 0;
  const points = whole.filter(({ statement }) => rule.statements[statement]?.kind === 'point');
  const listed = points.find(({ kind, said }) => kind === 'ask' && said === 1);
  return (listed ?? points.find(({ kind }) => kind === 'text'))?.statement ?? 0;
}

function leadForQuestion({ rule, matches, cues }: Hit): number {
  const title = matches.find(({ kind }) => kind === 'title');
  const groups = [...byStatement(matches)];
  const asked = cues.map((cue, at) => {
    // The more of the rule's statements hold a word, the less it says about which is meant.
    const holders = groups.filter(([, own]) => own.some((match) => holds(match, at))).length || 1;
    const isTitleWord = !cue.isMeasure && title && holds(title, at);
    return { ...cue, worth: (cue.worth * (isTitleWord ? LEAD.titleWord : 1)) / holders };
  });

  const fits = groups.map(([position, own]) => {
    const { kind } = rule.statements[position] as Statement;
    const { fit, covered } = fitOf(own, asked);
    const said = own.filter((match) => match.kind === 'text');
    return { position, kind, covered, said, fit: fit * LEAD.kind[kind] };
  });
  const [best] = fits.sort((a, b) => b.fit - a.fit);
  if (!best) return 0;
  // A house rule has no asks to match the wording. It need only cover as much of the question, or have most of
  // the telling words that the question shares with the best statement itself.
  const saidBy = (texts: readonly Match[], at: number): boolean => texts.some((text) => holds(text, at));
  const telling = cues.flatMap(({ isContent }, at) =>
    isContent && saidBy(best.said, at) && !(title && holds(title, at)) ? at : [],
  );
  const house = fits.find(
    ({ kind, covered, said }) =>
      kind === 'house' &&
      (covered >= best.covered * LEAD.houseTie || telling.filter((at) => saidBy(said, at)).length > telling.length / 2),
  );
  return (house ?? best).position;
}

function holds({ finds }: Match, cue: number): boolean {
  return finds.some((find) => find.cue === cue);
}

function byStatement(matches: readonly Match[]): Map<number, Match[]> {
  const groups = new Map<number, Match[]>();
  for (const match of matches) {
    if (match.statement === WHOLE_RULE && match.kind !== 'ask') continue;
    // An ask for the rule as a whole is an ask for its opening.
    const position = Math.max(match.statement, 0);
    const group = groups.get(position);
    if (group) group.push(match);
    else groups.set(position, [match]);
  }
  return groups;
}

/** What a statement and its asks hold between them, and how closely the best of them is worded. */
function fitOf(matches: readonly Match[], cues: readonly Cue[]): { fit: number; covered: number } {
  const held = cues.map(() => 0);
  let wording = 0;
  for (const match of matches) {
    const weight = match.kind === 'ask' ? LEAD.ask : 1;
    for (const { cue, strength } of match.finds) held[cue] = Math.max(held[cue] as number, strength * weight);
    const closeness = (worthIn(match, cues) + worthInOrder(match, cues) / 2) * Math.sqrt(match.said);
    wording = Math.max(wording, isWordForWord(match, cues) ? closeness * LEAD.wordForWord : closeness);
  }
  return { fit: worthOf(held, cues) + wording, covered: worthOf(held.map(Math.ceil), cues) };
}
