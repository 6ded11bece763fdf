/** What a word of the question is worth, where a word that only one rule uses is worth 1. */
export const WORTH = {
  /** The least that a word is worth, when every rule uses it. */
  floor: 0.1,
  shading: 0.12,
  number: 0.35,
  /** Words that no rule uses. The rarer the word, the likelier that it is the subject and that we don't cover it. */
  everyday: 0.4,
  common: 0.6,
  rare: 0.8,
  unlisted: 0.9,
  /** A vocabulary entry that no rule uses: the pack's author knows that it isn't covered. */
  uncovered: 1.5,
};

/** How well a word is matched, where the same word in the rule's name is 1. */
export const STRENGTH = {
  synonym: 0.9,
  /** A word that the rule uses once. Each further use closes part of the gap to 1. */
  passing: 0.55,
  /** A word of the rule's name, as support for one of its statements. */
  nameInStatement: 0.9,
};

/** The parts of a rule's score. */
export const BLEND = {
  rule: 0.35,
  statement: 0.25,
  phrasing: 0.25,
  name: 0.15,
};

/** A specific rule wins over a core term or an upload that fits as well. */
export const STANDING = {
  'fan-rules': 1,
  'official-summary': 1,
  house: 1,
  'core-summary': 0.9,
  document: 0.85,
};

export const VERDICT = {
  /** The share of the question that a ruling must explain. */
  explained: 0.6,
  score: 0.42,
  /** How far behind the runner-up must be, as a share of the best score. */
  margin: 0.06,
  /** Below this a rule is not worth offering. */
  offer: 0.16,
  /** A runner-up within this share of the best score is offered beside the ruling. */
  close: 0.85,
};
