// Draws a PNG beside every SVG in the packs, since Discord shows no SVG. Needs the DejaVu Sans font.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';

const WIDTH = 800;
const COLOURS = 32;
const folder = process.argv[2] ?? 'rules-data';

for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.svg')) continue;
  const source = join(folder, name);
  const target = source.replace(/svg$/, 'png');
  const drawn = new Resvg(readFileSync(source), { fitTo: { mode: 'width', value: WIDTH } }).render().asPng();
  // A palette makes a flat drawing a third of the size, and the picture is sent with every ruling.
  await sharp(drawn).png({ palette: true, colours: COLOURS, dither: 0 }).toFile(target);
  console.log(target);
}
