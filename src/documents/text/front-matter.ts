import { parseDocument } from 'yaml';
import { plainLine } from '../unwrap.ts';

const FRONT_MATTER = /^--- *\n([a-zA-Z][\w-]*:.{0,4000}?)\n(?:---|\.\.\.) *(?:\n|$)/s;

export function splitFrontMatter(text: string): { title?: string; body: string; losses: string[] } {
  const [whole, fields] = FRONT_MATTER.exec(text) ?? [];
  const yaml = parseDocument(fields ?? '', { schema: 'failsafe', logLevel: 'silent' });
  // Rules between two ruled lines can pass for YAML, but their labels start with capitals.
  if (!whole || !fields || yaml.errors.length > 0 || !/^(?:[a-z][\w-]*|Title):/m.test(fields)) {
    return { body: text, losses: [] };
  }
  const title = yaml.get('title') ?? yaml.get('Title');
  const onlyTitle = typeof title === 'string' && !fields.trim().includes('\n');
  return {
    title: typeof title === 'string' ? plainLine(title) : undefined,
    body: text.slice(whole.length),
    losses: onlyTitle ? [] : ['The settings at the top of the file (front matter) were left out.'],
  };
}
