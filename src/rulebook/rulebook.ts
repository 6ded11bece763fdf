import type { Game, Rule, Source } from '../rules/rule.ts';
import { buildLayer, type Layer } from '../search/layer.ts';
import { type Scope, search, type Verdict } from '../search/search.ts';
import { suggest } from '../search/suggest.ts';
import type { HouseRule, StoredHouseRule } from '../store/house-rules.ts';
import { DEFAULT_SETTINGS, type Settings } from '../store/servers.ts';
import { lettersOf } from '../text/clean.ts';
import { overlayOf, standaloneIdOf } from './house-overlay.ts';
import { EMPTY_SHELF, type Shelf } from './shelf.ts';
import type { Shipped } from './shipped.ts';

export interface ClubState {
  settings: Settings;
  houseRules: readonly StoredHouseRule[];
  shelf: Shelf;
  mapNames: ReadonlyMap<number, string | undefined>;
  /** False when storage failed, so that only the shipped rules are known. */
  isComplete: boolean;
}

export const NO_CLUB: ClubState = {
  settings: DEFAULT_SETTINGS,
  houseRules: [],
  shelf: EMPTY_SHELF,
  mapNames: new Map(),
  isComplete: true,
};

/** What one server sees at one moment: the packs, its documents, its house rules and its settings. */
export class Rulebook implements ClubState {
  readonly shipped: Shipped;
  readonly settings: Settings;
  readonly houseRules: readonly StoredHouseRule[];
  readonly shelf: Shelf;
  readonly mapNames: ReadonlyMap<number, string | undefined>;
  readonly isComplete: boolean;
  readonly #hiddenPacks: ReadonlySet<string>;
  readonly #overlay: ReadonlyMap<string, Rule>;
  #layers: Promise<Layer[]> | undefined;

  constructor(shipped: Shipped, club: ClubState) {
    this.shipped = shipped;
    this.settings = club.settings;
    this.houseRules = club.houseRules;
    this.shelf = club.shelf;
    this.mapNames = club.mapNames;
    this.isComplete = club.isComplete;
    this.#hiddenPacks = new Set(club.settings.hiddenPacks);
    this.#overlay = overlayOf(club.houseRules, (id) => this.#sourceRule(id));
  }

  /** With its house rules, whether or not its pack is on. */
  rule(id: string): Rule | undefined {
    return this.#overlay.get(id) ?? this.#sourceRule(id);
  }

  /** The rule that shows this house rule: the one that it sits beside, or its own. */
  homeOf(houseRule: HouseRule): Rule | undefined {
    return (houseRule.ruleId && this.rule(houseRule.ruleId)) || this.rule(standaloneIdOf(houseRule));
  }

  isOn(source: Source): boolean {
    return !this.#hiddenPacks.has(source.id);
  }

  /** The packs that are on. */
  get packs(): Source[] {
    return this.shipped.packs.map(({ source }) => source).filter((source) => this.isOn(source));
  }

  get games(): Game[] {
    const games = [...this.packs, ...this.shelf.entries].flatMap(({ game }) => game ?? []);
    return games.filter((game, at) => games.findIndex(({ id }) => id === game.id) === at);
  }

  /** By id or name, or by a beginning that only one game has. */
  findGame(typed: string): Game | undefined {
    const letters = lettersOf(typed);
    const begun = this.games.filter(({ id, name }) => [id, name].some((known) => lettersOf(known).startsWith(letters)));
    return this.gameNamed(typed) ?? (begun.length === 1 ? begun[0] : undefined);
  }

  gameNamed(typed: string): Game | undefined {
    return this.games.find(({ id, name }) => [id, name].some((known) => lettersOf(known) === lettersOf(typed)));
  }

  async search(query: string, game?: string): Promise<Verdict> {
    return search(query, await this.#scope(game));
  }

  async suggest(typed: string, game?: string): Promise<Rule[]> {
    return suggest(typed, await this.#scope(game));
  }

  #sourceRule(id: string): Rule | undefined {
    return this.shipped.rules.get(id) ?? this.shelf.rules.get(id);
  }

  async #scope(game: string | undefined): Promise<Scope> {
    this.#layers ??= this.#buildLayers();
    return { layers: await this.#layers, game, hiddenPacks: this.#hiddenPacks };
  }

  async #buildLayers(): Promise<Layer[]> {
    const layers = [this.shipped.layer];
    if (this.shelf.rules.size > 0) layers.push(await this.shelf.layer());
    if (this.#overlay.size > 0) layers.push(buildLayer([...this.#overlay.values()]));
    return layers;
  }
}
