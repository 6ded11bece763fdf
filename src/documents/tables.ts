import type { Block } from './blocks.ts';
import { groupAdjacent } from './tally.ts';

export interface Row {
  /** One a column. Empty cells keep their place. */
  cells: string[];
  isHeader: boolean;
}

/** A table is too wide for a phone, so each row becomes a line: "Rifle — Range: 24; Shots: 2". */
export function tableBlocks(rows: Row[]): Block[] {
  const filled = rows.filter((row) => row.cells.some(Boolean));
  return groupAdjacent(filled, (row, previous) => !row.isHeader || previous.isHeader)
    .flatMap((part) => {
      const labels = columnLabels(part.filter((row) => row.isHeader));
      const body = part.filter((row) => !row.isHeader);
      const lines = body.map((row) => rowText(row.cells, labels));
      // A label that no row shows would be lost. Its line goes last, as it answers nothing.
      return showsEveryLabel(labels, body) ? lines : [...lines, distinct(labels).join('; ')];
    })
    .map((text) => ({ role: 'item', text }));
}

function columnLabels(headers: Row[]): string[] {
  const columns: string[][] = [];
  for (const { cells } of headers) {
    for (const [at, cell] of cells.entries()) {
      columns[at] ??= [];
      columns[at].push(cell);
    }
  }
  return columns.map((column) => distinct(column).join(' '));
}

function rowText([name = '', ...values]: string[], [nameLabel, ...labels]: string[]): string {
  const details = values.flatMap((value, at) => {
    const label = labels[at];
    return value ? [label ? `${label.replace(/:$/, '')}: ${value}` : value] : [];
  });
  const subject = name && nameLabel && needsLabel(name) ? `${nameLabel}: ${name}` : name;
  return [subject, details.join('; ')].filter(Boolean).join(' — ');
}

/** "Rifle" explains itself, but "3–4" needs its "D6". */
function needsLabel(name: string): boolean {
  return !/\p{L}{3}/u.test(name) || /^\d/.test(name);
}

function showsEveryLabel(labels: string[], body: Row[]): boolean {
  const isShown = (at: number): boolean => body.some(({ cells }) => cells[at] && (at > 0 || needsLabel(cells[at])));
  return labels.every((label, at) => !label || isShown(at));
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean);
}
