import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const modules = new URL('../node_modules/', import.meta.url);

const span = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

// IM Fell's 11 reads as a Roman II, so it gets no digits: they come from Crimson Text.
const CUTS = {
  'letters.woff2': {
    from: 'im-fell-english/files/im-fell-english-latin-400-normal.woff2',
    keep: span(0x20, 0x2f) + span(0x3a, 0x7e) + span(0xc0, 0xff) + '‘’“”–—…·',
  },
  'numerals.woff2': {
    from: 'crimson-text/files/crimson-text-latin-700-normal.woff2',
    keep: '0123456789+−=%/',
  },
};

/** Cuts the two typefaces down to the characters we set in them, for `styles/type.css`. */
export function fonts(): Plugin {
  return {
    name: 'fonts',
    async buildStart() {
      const folder = new URL('.fonts/', modules);
      await mkdir(folder, { recursive: true });
      for (const [name, { from, keep }] of Object.entries(CUTS)) {
        const whole = await readFile(new URL(`@fontsource/${from}`, modules));
        const cut = await subsetFont(whole, keep, { targetFormat: 'woff2', noHinting: true });
        await writeFile(new URL(name, folder), cut);
      }
    },
  };
}
