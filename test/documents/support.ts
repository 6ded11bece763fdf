import type { ParsedDocument } from '../../src/documents/document.ts';
import { parseDocument } from '../../src/documents/parse.ts';

export function parse(content: string | Uint8Array, name = 'rules.txt') {
  return parseDocument({ name, bytes: typeof content === 'string' ? Buffer.from(content) : content });
}

/** Each section as its title followed by its points. */
export function outline({ sections }: ParsedDocument) {
  return sections.map(({ title, points }) => [title, ...points]);
}

export async function titles(content: string | Uint8Array) {
  return (await parse(content)).sections.map((section) => section.title);
}

export async function points(content: string | Uint8Array) {
  return (await parse(content)).sections.flatMap((section) => section.points);
}
