export const WORTH = { floor: 0.2, shading: 0.22, number: 0.35, uncovered: 1.2, phraseSharing: 0.6 };
export const FAMILIAR = { everyday: 0.4, common: 0.9, rare: 0.9, unlisted: 1 };
export const UNKNOWN = { everyday: 0.3, common: 0.5, rare: 0.6, unlisted: 0.7 };
export const EMPHASIS = { aside: 0.15, scene: 1 };
export const STRENGTH = { synonym: 0.8, inner: 0.5, saidPower: 0.5, halfTheme: 0.5, nameAsTheme: 0.9 };
export const BLEND = { theme: 0.25, subject: 0.05, statement: 0.25, phrasing: 0.35, order: 0.25, name: 0, named: 0.1 };
export const STANDING = { 'fan-rules': 1, 'official-summary': 1, house: 1, 'core-summary': 0.94, document: 0.85 };
export const LEAD = {
  nameWord: 0.25,
  order: 0.5,
  phrasing: 0.5,
  kind: { point: 1, example: 0.7, note: 0.97, reading: 0.95, house: 1.1 },
};
export const VERDICT = { offer: 0.14, close: 0.85, sure: 1 };
export const CONFIDENCE = {
  base: -8.1,
  score: 5.6,
  margin: 0.9,
  explained: 0.2,
  evidence: 3.4,
  missedTopic: 1.7,
  uncovered: 0.6,
  unknown: 2.7,
  subject: -0.1,
  named: 1,
  phrasing: 0.6,
  rare: 1.3,
  core: 0.1,
  gap: 0.5,
  statement: 1.8,
  lastMissed: -0.1,
};
