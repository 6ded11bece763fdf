import { inches, parseInches } from '../src/games/kill-team/inches.ts';
import type { KillTeamNumbers } from '../src/games/kill-team/numbers.ts';
import { judgeShot, type Restriction, type Shot, type ShotVerdict } from '../src/games/kill-team/targeting.ts';
import { defineCalculator, type Working } from './common/calculator.ts';

type OpenShot = ShotVerdict & { kind: 'open' };

const POSITIONS = { floor: 'on the floor', swimming: 'swimming', vantage: 'on Vantage' } as const;
const AS_USUAL = 'Visibility, cover and Heavy terrain still apply as usual.';
const RULES_BY_RESTRICTION: Record<Restriction, string[]> = {
  hazard: ['bheta-decima/targeting-hazardous'],
  gantry: ['bheta-decima/targeting-gantry'],
  none: ['bheta-decima/targeting-gantry', 'bheta-decima/targeting-hazardous'],
};

export const target = defineCalculator({
  path: 'target',
  description: 'Is it a valid target, and is it obscured?',
  example: 'shooter:floor target:swimming distance:7 hazard:3',
  options: {
    shooter: { type: 'choice', description: 'Where the shooter is', required: true, choices: POSITIONS },
    target: { type: 'choice', description: 'Where the target is', required: true, choices: POSITIONS },
    distance: { type: 'text', description: 'Inches between them', required: true, maxLength: 16 },
    hazard: { type: 'text', description: 'Inches of hazardous area on the targeting line', maxLength: 16 },
    gantry: {
      type: 'choice',
      description: 'The gantry footprint that the line crosses',
      choices: {
        none: 'none',
        own: 'only the one that an operative is on or under',
        'own-twice': 'that one, a second time',
        other: 'another gantry',
      },
    },
    order: { type: 'choice', description: "The target's order", choices: { engage: 'Engage', conceal: 'Conceal' } },
  },
  work(options, { numbers: { killTeam: numbers } }) {
    const hazard = options.hazard === undefined ? undefined : parseInches('hazard', options.hazard);
    const shot = { ...options, distance: parseInches('distance', options.distance), hazard };
    const verdict = judgeShot(shot, numbers);
    if (verdict.kind === 'shooter-swimming') {
      const lines = ['Nor can it do anything that counts as Shoot, such as Guard.'];
      return { lead: "A swimmer can't Shoot", lines, tone: 'no', ruleIds: ['bheta-decima/swimming'] };
    }
    return verdict.kind === 'invalid' ? blocked(shot, verdict.restriction, numbers) : open(shot, verdict, numbers);
  },
});

function blocked(shot: Shot, restriction: Restriction, numbers: KillTeamNumbers): Working {
  const byGantry =
    shot.gantry === 'other'
      ? "another gantry's footprint is between them"
      : 'the line crosses their own gantry a second time';
  const cause = restriction === 'hazard' ? `${inches(shot.hazard ?? 0)} of hazardous area is between them` : byGantry;
  return {
    lead: `Not a valid target: ${cause}`,
    lines: [`${restrictionRule(restriction, numbers)} It works both ways.`, AS_USUAL],
    tone: 'no',
    readings: restrictionReadings(shot, restriction, numbers),
    ruleIds: RULES_BY_RESTRICTION[restriction],
  };
}

function open(shot: Shot, verdict: OpenShot, numbers: KillTeamNumbers): Working {
  const { 'obscured-beyond': onEngage, 'obscured-beyond-on-conceal': onConceal } = numbers.swimming;
  const isSwimmer = shot.target === 'swimming';
  const isOnTheLine =
    shot.distance === (shot.order === 'engage' ? onEngage : onConceal) ||
    (shot.distance === onEngage && shot.order !== 'conceal');
  const obscured = { true: 'obscured', false: 'not obscured', unknown: 'obscured on Conceal but not on Engage' }[
    `${verdict.isObscured}`
  ];
  const missing = [
    ...(verdict.isValid === true ? [] : [verdict.restriction]),
    ...(verdict.isObscured === 'unknown' ? ['order'] : []),
  ];
  return {
    lead: openLead(verdict, obscured, numbers),
    tone: missing.length > 0 ? 'unsure' : 'yes',
    lines: [
      ...(verdict.isValid === true ? [whyValid(shot, verdict.restriction, numbers)] : [`If valid, it is ${obscured}.`]),
      ...(isSwimmer
        ? [
            `A swimmer is obscured beyond ${inches(onEngage)}, or ${inches(onConceal)} on Conceal. This one is ${inches(shot.distance)} away.`,
          ]
        : []),
      ...(missing.length > 0 ? [`Add ${missing.map((option) => `\`${option}\``).join(' and ')} to settle it.`] : []),
      AS_USUAL,
    ],
    readings: [
      ...restrictionReadings(shot, verdict.restriction, numbers),
      ...(isSwimmer && isOnTheLine
        ? [`Exactly ${inches(shot.distance)} is not "more than" ${inches(shot.distance)}.`]
        : []),
    ],
    ruleIds: [
      ...RULES_BY_RESTRICTION[verdict.restriction],
      ...(isSwimmer ? ['bheta-decima/swimming-obscured'] : []),
      ...(verdict.isObscured ? ['kill-team/obscured'] : []),
    ],
  };
}

function openLead({ isValid, isObscured, restriction }: OpenShot, obscured: string, numbers: KillTeamNumbers): string {
  if (isValid === true)
    return isObscured === 'unknown' ? `Depends on its order: a valid target, ${obscured}` : `Valid target, ${obscured}`;
  return restriction === 'hazard'
    ? `Depends on the hazardous area: ${inches(numbers['blocking-hazard'])} or more on the line blocks the shot`
    : 'Depends on the gantries: another one on the line, or their own a second time, blocks the shot';
}

function restrictionRule(restriction: Restriction, numbers: KillTeamNumbers): string {
  return restriction === 'hazard'
    ? `From floor to floor, ${inches(numbers['blocking-hazard'])} of hazardous area blocks a shot.`
    : "Between Vantage and the floor, a gantry's footprint blocks a shot.";
}

function whyValid({ distance, hazard, gantry }: Shot, restriction: Restriction, numbers: KillTeamNumbers): string {
  if (restriction === 'none') return 'Both are on Vantage.';
  if (restriction === 'gantry')
    return gantry === 'own' ? 'The gantry that one of them is on or under is ignored.' : 'No gantry is between them.';
  const amount = hazard === undefined ? `is only ${inches(distance)} long` : `has ${inches(hazard)}`;
  const ignored = gantry && gantry !== 'none' ? " Gantry footprints don't." : '';
  return `${restrictionRule(restriction, numbers)}${ignored} This line ${amount}.`;
}

function restrictionReadings(
  { target, hazard, gantry }: Shot,
  restriction: Restriction,
  numbers: KillTeamNumbers,
): string[] {
  if (restriction === 'none') return ['When both are on Vantage, neither targeting restriction applies.'];
  if (restriction === 'gantry') {
    return [
      ...(gantry === 'none' ? [] : ['Connected gantries have one footprint.']),
      ...(hazard ? ['Hazardous area blocks only from floor to floor.'] : []),
    ];
  }
  return [
    `It takes ${inches(numbers['blocking-hazard'])} or more, added up along the line.`,
    ...(target === 'swimming' ? ['A swimmer is on the floor, so that is checked before obscured.'] : []),
  ];
}
