import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  SelectMenuDefaultValueType,
} from 'discord-api-types/v10';
import { shorten } from '../text/clean.ts';
import type { Button, Card, Field, Menu, Tone } from './card.ts';
import { LIMITS } from './limits.ts';
import { paginate } from './pages.ts';
import type { MessageBody, Outgoing } from './responder.ts';

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const COLOURS: Record<Tone, number> = { plain: 0x3b82c4, yes: 0x2e9e5b, no: 0xd1453b, unsure: 0xe0a030 };
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

/**
 * A card as Discord takes it, pinging nobody. Cards page their own long content, so the cuts here are a last
 * defence against a refused reply. Plain objects stand in for builders, whose checks cost more than the search does.
 */
export function toMessage(card: Card, isPrivate: boolean): Outgoing<MessageBody> {
  const files = [card.picture, card.download].filter((file) => file !== undefined);
  const body: MessageBody = {
    embeds: [embedOf(card)],
    components: rowsOf(card, isPrivate),
    // Always listed, so that an edit drops the picture of the card that it replaces.
    attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
    allowed_mentions: { parse: [] },
  };
  if (isPrivate) body.flags = MessageFlags.Ephemeral;
  return { body, files };
}

/** Privacy is fixed by the first response, and Discord takes no such flag on an edit. */
export function asEdit({ body: { flags: _privacy, ...body }, files }: Outgoing<MessageBody>): Outgoing<MessageBody> {
  return { body, files };
}

function embedOf(card: Card): APIEmbed {
  const title = card.title && shorten(card.title, LIMITS.title);
  const heading = card.heading && shorten(card.heading, LIMITS.heading);
  const footer = card.footer && shorten(card.footer, LIMITS.footer);
  const room = LIMITS.embedTotal - (title?.length ?? 0) - (heading?.length ?? 0) - (footer?.length ?? 0);
  const text = [`**${card.lead}**`, ...(card.lines ?? [])].join('\n');
  const description = shorten(text, Math.min(room, LIMITS.description));
  return {
    author: heading ? { name: heading } : undefined,
    title,
    description,
    fields: fieldsWithin(card.fields ?? [], room - description.length),
    image: card.picture && { url: `attachment://${card.picture.name}` },
    footer: footer ? { text: footer } : undefined,
    color: COLOURS[card.tone ?? 'plain'],
  };
}

function fieldsWithin(fields: readonly Field[], budget: number): Field[] {
  const fitted: Field[] = [];
  let room = budget;
  for (const field of fields.slice(0, LIMITS.fields)) {
    const name = shorten(field.name, LIMITS.fieldName);
    if (room <= name.length + 1) break;
    const value = shorten(field.value, Math.min(LIMITS.fieldValue, room - name.length));
    room -= name.length + value.length;
    if (value) fitted.push({ name, value });
  }
  return fitted;
}

function rowsOf(card: Card, isPrivate: boolean): Row[] {
  const groups = [...(card.buttons ?? [])];
  if (isPrivate && card.share) groups[0] = [{ label: 'Share', id: card.share, style: 'primary' }, ...(groups[0] ?? [])];
  const seen = new Set<string>();
  const isFirstOfItsId = (button: Button): boolean =>
    'url' in button || (!seen.has(button.id) && !!seen.add(button.id));
  const buttonRows = groups.flatMap((group) => paginate(group.filter(isFirstOfItsId), LIMITS.buttonsInRow, () => 1));
  return [...(card.menus ?? []).map((menu) => [menuOf(menu)]), ...buttonRows.map((row) => row.map(buttonOf))]
    .slice(0, LIMITS.rows)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

function buttonOf(button: Button): APIButtonComponent {
  const label = shorten(button.label, LIMITS.buttonLabel);
  if ('url' in button) return { type: ComponentType.Button, style: ButtonStyle.Link, label, url: button.url };
  const style = button.style ? STYLES[button.style] : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: button.id };
}

function menuOf(menu: Menu): APIComponentInMessageActionRow {
  const shared = { custom_id: menu.id, placeholder: shorten(menu.placeholder, LIMITS.choiceText) };
  if ('role' in menu) {
    const picked = menu.role ? [{ id: menu.role, type: SelectMenuDefaultValueType.Role as const }] : undefined;
    return { ...shared, type: ComponentType.RoleSelect, min_values: 0, max_values: 1, default_values: picked };
  }
  const options = menu.choices.slice(0, LIMITS.choices).map(({ label, value, description, isPicked }) => ({
    label: shorten(label, LIMITS.choiceText),
    value,
    description: description ? shorten(description, LIMITS.choiceText) : undefined,
    default: isPicked,
  }));
  const range = menu.pickAny ? { min_values: 0, max_values: options.length } : {};
  return { ...shared, ...range, type: ComponentType.StringSelect, options };
}
