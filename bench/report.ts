export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function figure(value: number, digits = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export const mebibytes = (bytes: number): string => `${figure(bytes / 2 ** 20, 1)} MiB`;
export const milliseconds = (ms: number): string => `${figure(ms, ms < 100 ? 2 : 0)} ms`;

export function printTable(title: string, method: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log([`\n## ${title}\n`, `${method}\n`, ...lines].join('\n'));
}
