import type { Block } from '../blocks.ts';
import { tableBlocks } from '../tables.ts';
import { groupAdjacent } from '../tally.ts';
import type { JoinLines } from '../unwrap.ts';
import type { Span } from './layout.ts';
import type { Line } from './lines.ts';

const MAX_COLUMNS = 30;

/** How many lines from `start` on make a table: none, unless two of them have cells in the same columns. */
export function tableLength(lines: Line[], start: number): number {
  const first = lines[start];
  if (!first || first.cells.length < 2 || first.cells.length > MAX_COLUMNS || isJustified(first)) return 0;
  const columns = first.cells;
  let end = start + 1;
  let fullRows = 1;
  for (let line = lines[end]; line?.drop !== undefined && line.drop < line.size * 3; line = lines[++end]) {
    const places = line.cells.map((cell) => columns.filter((column) => overlap(cell, column) > 0).length);
    if (places.some((count) => count > 1)) break;
    // A lone cell is the rest of a wrapped one, unless it starts a paragraph or is a heading.
    if (
      line.cells.length === 1 &&
      columnOf(line, columns) === 0 &&
      (line.bold || line.drop > line.size * 1.4 || !/^\P{Lu}/u.test(line.text))
    )
      break;
    if (line.cells.length > 1) fullRows++;
  }
  return fullRows > 1 ? end - start : 0;
}

export function pdfTableBlocks(lines: Line[], join: JoinLines): Block[] {
  const columns = lines.reduce((widest: Span[], line) => (line.cells.length > widest.length ? line.cells : widest), []);
  const widestDrop = lines.slice(1).reduce((widest, line) => Math.max(widest, line.drop ?? 0), 0);
  const wraps = (line: Line, above: Line): boolean =>
    line.bold === above.bold &&
    (columnOf(line.cells[0] ?? line, columns) > 0 ||
      line.cells.length === 1 ||
      ((line.drop ?? 0) < Math.min(widestDrop * 0.87, line.size * 1.25) && /^\p{Ll}/u.test(line.text)));
  const rows = groupAdjacent(lines, wraps).map((row, at, all) => {
    const parts = row.flatMap((line) => line.cells);
    const cells = columns.map((_, column) =>
      join(parts.filter((cell) => columnOf(cell, columns) === column).map((cell) => cell.text)),
    );
    const looksLikeLabels =
      cells.length > 2 && !cells.some((cell) => /^[-+−]?\d/.test(cell)) && /\d/.test(all[1]?.[0].text ?? '');
    return { cells, isHeader: at === 0 && (row[0].bold || looksLikeLabels) };
  });
  return tableBlocks(rows).map((block) => ({ ...block, page: lines[0]?.page }));
}

/** Justified prose can have gaps as wide as a table's, but they are all alike. */
function isJustified({ cells, room, size }: Line): boolean {
  const gaps = cells.slice(1).map((cell, at) => cell.left - (cells[at]?.right ?? 0));
  return room < 2 && gaps.length > 1 && gaps.every((gap) => gap < size * 2.5 && Math.abs(gap - (gaps[0] ?? 0)) < 0.5);
}

function columnOf(cell: Span, columns: Span[]): number {
  const overlaps = columns.map((column) => overlap(cell, column));
  return overlaps.indexOf(overlaps.reduce((most, each) => Math.max(most, each)));
}

/** Negative when they are apart. */
function overlap(a: Span, b: Span): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}
