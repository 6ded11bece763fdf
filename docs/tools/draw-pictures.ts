// Draws a PNG beside every SVG in the packs, since Discord shows no SVG. Needs the DejaVu Sans font.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

const WIDTH = 800;
const folder = process.argv[2] ?? 'rules-data';

for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.svg')) continue;
  const source = join(folder, name);
  const target = source.replace(/svg$/, 'png');
  writeFileSync(target, new Resvg(readFileSync(source), { fitTo: { mode: 'width', value: WIDTH } }).render().asPng());
  console.log(target);
}
