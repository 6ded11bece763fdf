import type { Layer } from './layer.ts';
import { PASSAGE_KINDS, type PassageKind } from './passages.ts';
import { seek } from './postings.ts';
import type { Cue } from './senses.ts';

/** One cue, found in one passage. */
export interface Find {
  cue: number;
  strength: number;
  /** Which of the passage's words it matched. */
  mask: number;
}

/** How one passage meets the question. */
export interface Match {
  kind: PassageKind;
  statement: number;
  /** In the question's order. */
  finds: Find[];
  /** The share of the passage's content words that the question holds. */
  said: number;
}

/** The passages of one rule that hold any cue. */
export function matchesIn({ index }: Layer, position: number, cues: readonly Cue[]): Match[] {
  const { postings, passages } = index;
  const first = passages.starts[position] as number;
  const end = passages.starts[position + 1] as number;
  const found: (Find[] | undefined)[] = new Array(end - first);
  for (let cue = 0; cue < cues.length; cue++) {
    for (const { term, strength } of (cues[cue] as Cue).senses) {
      const stop = postings.starts[term + 1] as number;
      for (let at = seek(postings, term, first); at < stop && (postings.passages[at] as number) < end; at++) {
        const offset = (postings.passages[at] as number) - first;
        found[offset] = withFind(found[offset] ?? [], cue, strength, postings.masks[at] as number);
      }
    }
  }

  const matches: Match[] = [];
  for (let passage = first; passage < end; passage++) {
    const finds = found[passage - first];
    if (!finds) continue;
    let mask = 0;
    for (const find of finds) mask |= find.mask;
    matches.push({
      kind: PASSAGE_KINDS[passages.kinds[passage] as number] as PassageKind,
      statement: passages.statements[passage] as number,
      finds,
      said: bitCount(mask & (passages.contents[passage] as number)) / (passages.lengths[passage] || 1),
    });
  }
  return matches;
}

function withFind(finds: Find[], cue: number, strength: number, mask: number): Find[] {
  const last = finds.at(-1);
  if (last?.cue === cue) {
    last.strength = Math.max(last.strength, strength);
    last.mask |= mask;
  } else finds.push({ cue, strength, mask });
  return finds;
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function isName({ kind }: Match): boolean {
  return kind === 'title' || kind === 'alias';
}

/** The worth of the question that a passage holds. */
export function worthIn({ finds }: Match, cues: readonly Cue[]): number {
  let worth = 0;
  for (const { cue, strength } of finds) worth += strength * (cues[cue] as Cue).worth;
  return worth;
}

/** The worth that a passage holds in the question's own order: "swimmer shoots" is not "shoots a swimmer". */
export function worthInOrder({ finds }: Match, cues: readonly Cue[]): number {
  let worth = 0;
  for (let at = 1; at < finds.length; at++) {
    const before = finds[at - 1] as Find;
    const after = finds[at] as Find;
    const follows = after.cue - before.cue <= 2 && after.mask & ((before.mask << 1) | (before.mask << 2));
    if (follows) worth += ((cues[before.cue] as Cue).worth + (cues[after.cue] as Cue).worth) / 2;
  }
  return worth;
}

/** The passage is an ask that has the question's words as typed, in the same places, and no other content. */
export function isWordForWord({ kind, finds, said }: Match, cues: readonly Cue[]): boolean {
  if (kind !== 'ask' || said < 1 || cues.length < 2 || finds.length < cues.length) return false;
  return finds.every(({ strength, mask }, at) => strength === 1 && mask & (1 << at));
}
