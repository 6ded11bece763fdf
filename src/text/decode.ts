// Node's own windows-1252 decoder treats 0x80 to 0x9F as Latin-1 in some releases, which loses curly quotes.
const WINDOWS_1252_HIGH = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const SNIFFED_BYTES = 4096;

/** Reads a text file however an editor saved it: UTF-8, UTF-16 or Windows-1252, any BOM, any line ending. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n');
}

function decodeCharacters(bytes: Uint8Array): string {
  const utf16 = utf16Flavour(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Buffer.from(bytes)
      .toString('latin1')
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252_HIGH.charAt(character.charCodeAt(0) - 0x80));
  }
}

function utf16Flavour(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a BOM, UTF-16 shows as a zero in the same half of many byte pairs.
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  if (!sample.includes(0)) return undefined;
  const zerosAt = (half: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= sample.length / 16) return undefined;
  if (odd > even * 8) return 'utf-16le';
  return even > odd * 8 ? 'utf-16be' : undefined;
}
