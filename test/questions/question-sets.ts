import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Verdict } from '../../src/search/search.ts';

export interface Question {
  q: string;
  /** The ids of the rules that answer it. Empty when none does. */
  accept: string[];
}

/** A search's reply, in rule ids. */
export interface Reply {
  ruling?: string;
  buttons: string[];
}

/** Shares, from 0 to 1. */
export interface Figures {
  /** Answerable questions that get an accepted rule as the ruling. */
  right: number;
  /** Answerable questions that get one as the ruling or among the buttons. */
  withinOneTap: number;
  /** All questions that get a ruling which doesn't answer them. */
  wrong: number;
}

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
const EXTENSION = '.jsonl';

/** Every set in this folder, by name. */
export function questionSets(): Map<string, Question[]> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(EXTENSION));
  return new Map(
    files.sort().map((file) => {
      const lines = readFileSync(FOLDER + file, 'utf8')
        .trim()
        .split('\n');
      return [file.slice(0, -EXTENSION.length), lines.map((line): Question => JSON.parse(line))];
    }),
  );
}

/** The rules offered beside a wrong ruling earn nothing. */
export function replyOf(verdict: Verdict): Reply {
  if (verdict.kind === 'sure') return { ruling: verdict.rule.id, buttons: [] };
  return { buttons: verdict.kind === 'unsure' ? verdict.choices.map(({ rule }) => rule.id) : [] };
}

export function figuresFor(questions: readonly Question[], ask: (query: string) => Reply): Figures {
  const counts = { right: 0, withinOneTap: 0, wrong: 0 };
  for (const { q, accept } of questions) {
    const { ruling, buttons } = ask(q);
    const isRight = ruling !== undefined && accept.includes(ruling);
    if (isRight) counts.right++;
    else if (ruling !== undefined) counts.wrong++;
    if (isRight || buttons.some((id) => accept.includes(id))) counts.withinOneTap++;
  }
  const answerable = questions.filter(({ accept }) => accept.length > 0).length || 1;
  return {
    right: counts.right / answerable,
    withinOneTap: counts.withinOneTap / answerable,
    wrong: counts.wrong / questions.length,
  };
}
