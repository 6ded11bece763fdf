import { Shipped } from '../../src/rulebook/shipped.ts';
import { loadPacks } from '../../src/rules/load-packs.ts';
import type { Rule, Source, Statement } from '../../src/rules/rule.ts';
import { buildLayer } from '../../src/search/layer.ts';
import { type Scope, search } from '../../src/search/search.ts';
import { slugify } from '../../src/text/clean.ts';

export const packs = loadPacks();
export const shippedRules = packs.flatMap((pack) => pack.rules);
export const shipped = new Shipped(packs).layer;
export const shippedOnly: Scope = { layers: [shipped] };

export const HOUSE: Source = { id: 'house', title: 'House rules', standing: 'house' };
export const GRIMOIRE: Source = { id: 'doc-grimoire', title: 'Grimoire', standing: 'document' };

export function scopeWith(...layers: Rule[][]): Scope {
  return { layers: [shipped, ...layers.map((rules) => buildLayer(rules))] };
}

export function ruleOf(source: Source, title: string, points: string[], more: Partial<Rule> = {}): Rule {
  const kind = source.standing === 'house' ? 'house' : 'point';
  const statements = points.map((text): Statement => ({ kind, text, asks: [] }));
  const id = `${source.id}/${slugify(title, 35)}`;
  return { id, source, title, statements, aliases: [], asks: [], related: [], terms: [], ...more };
}

export function amended(rule: Rule, text: string, asks: string[] = []): Rule {
  return { ...rule, statements: [...rule.statements, { kind: 'house', text, asks }] };
}

export function shippedRule(id: string): Rule {
  const rule = shipped.ruleWith(id);
  if (!rule) throw new Error(`No shipped rule has the id ${id}`);
  return rule;
}

/** The id of the ruling, or else the kind of verdict. */
export function outcome(query: string, scope = shippedOnly): string {
  const verdict = search(query, scope);
  return verdict.kind === 'sure' ? verdict.rule.id : verdict.kind;
}

export function lead(query: string, scope = shippedOnly): string | undefined {
  const verdict = search(query, scope);
  return verdict.kind === 'sure' ? verdict.lead.text : undefined;
}

/** The ids on the buttons: those beside a ruling, or the choices. */
export function offered(query: string, scope = shippedOnly): string[] {
  const verdict = search(query, scope);
  if (verdict.kind === 'sure') return verdict.also.map(({ id }) => id);
  return verdict.kind === 'unsure' ? verdict.choices.map(({ rule }) => rule.id) : [];
}

export const grimoire = [
  ruleOf(GRIMOIRE, 'Fireball', ['Casting Time: Action', 'Range: 150 feet', 'Each creature caught takes 8d6 damage.']),
  ruleOf(GRIMOIRE, 'Delayed Fireball', ['Range: 120 feet', 'The bead bursts when the spell ends.']),
  ruleOf(GRIMOIRE, 'Grappling', [
    'A creature can seize another with a free hand.',
    'Escaping. Pass an Athletics check.',
  ]),
  ruleOf(GRIMOIRE, 'Prone [Condition]', ['You can only crawl.', 'Standing up takes half of your Speed.']),
  ruleOf(GRIMOIRE, 'Swimming', ['Each foot of swimming costs an extra foot.']),
  ruleOf(GRIMOIRE, 'Actions', ['Bite.'], { id: 'doc-grimoire/wolf-actions', parents: ['Beasts', 'Wolf'] }),
  ruleOf(GRIMOIRE, 'Actions', ['Claw.'], { id: 'doc-grimoire/bear-actions', parents: ['Beasts', 'Bear'] }),
  ruleOf(GRIMOIRE, 'Actions', ['Hug.'], { id: 'doc-grimoire/bear-actions-2', parents: ['Beasts', 'Bear'] }),
  ruleOf(GRIMOIRE, `Of ${'very '.repeat(18)}long`, ['It goes on.']),
  ruleOf(GRIMOIRE, 'Заклинания', ['Волшебник готовит заклинания утром.'], { id: 'doc-grimoire/rule-1' }),
  ruleOf(GRIMOIRE, '★★★', ['Three stars.'], { id: 'doc-grimoire/rule-2' }),
];
