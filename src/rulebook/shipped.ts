import type { Pack, Rule } from '../rules/rule.ts';
import { buildLayer, type Layer } from '../search/layer.ts';

/** The packs that every server shares, indexed once. */
export class Shipped {
  readonly packs: readonly Pack[];
  readonly rules: ReadonlyMap<string, Rule>;
  #layer: Layer | undefined;

  constructor(packs: readonly Pack[]) {
    this.packs = packs;
    this.rules = new Map(packs.flatMap((pack) => pack.rules).map((rule) => [rule.id, rule]));
  }

  get layer(): Layer {
    this.#layer ??= buildLayer(
      [...this.rules.values()],
      new Map(this.packs.map(({ source, vocabulary }) => [source.id, vocabulary])),
    );
    return this.#layer;
  }
}
