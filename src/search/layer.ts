import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Rule, Vocabulary } from '../rules/rule.ts';
import { type Index, indexSteps } from './indexing.ts';
import { neighboursIn } from './near-words.ts';
import { rememberByWord } from './remember.ts';
import type { Word } from './words.ts';

/** How long indexing may hold the event loop. */
const SLICE_MILLISECONDS = 4;

/** An immutable index over some rules. */
export class Layer {
  readonly index: Index;
  /** The layer's words that are one edit from a real word. */
  readonly neighboursOf: (word: string) => Word[];

  constructor(index: Index) {
    this.index = index;
    const neighboursOf = (word: string): Word[] => neighboursIn(index.spellings, word);
    // Real words recur, as typos don't. Remembering pays only in the shared layer, which is the one with a vocabulary.
    this.neighboursOf = index.thesaurus.isEmpty ? neighboursOf : rememberByWord(neighboursOf);
  }

  ruleWith(id: string): Rule | undefined {
    const position = this.index.positions.get(id);
    return position === undefined ? undefined : this.index.rules[position];
  }
}

/** `vocabularies` is keyed by source id. */
export function buildLayer(rules: readonly Rule[], vocabularies: ReadonlyMap<string, Vocabulary> = new Map()): Layer {
  const steps = indexSteps(rules, vocabularies);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return new Layer(step.value);
}

/** The same as buildLayer, but other work runs in between, so that a large document stalls nobody. */
export async function buildLayerGently(rules: readonly Rule[]): Promise<Layer> {
  const steps = indexSteps(rules, new Map());
  let pauseAt = performance.now() + SLICE_MILLISECONDS;
  let step = steps.next();
  while (!step.done) {
    if (performance.now() > pauseAt) {
      await nextTurn();
      pauseAt = performance.now() + SLICE_MILLISECONDS;
    }
    step = steps.next();
  }
  return new Layer(step.value);
}
