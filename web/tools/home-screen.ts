import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';
import { iconPath } from './icons.ts';

const SIZES = [180, 192, 512];

/** The worm on a card's back. Phones crop their icons, so `margin` keeps it clear of the edge. */
function emblem(margin: number, corner: number): string {
  const side = 512 + 2 * margin;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">` +
    `<rect width="${side}" height="${side}" rx="${corner}" fill="#5c1519"/>` +
    `<path transform="translate(${margin} ${margin})" fill="#e6b958" d="${iconPath('ouroboros', 1)}"/>` +
    `</svg>`
  );
}

// With no start_url, a table added to the home screen opens at that table.
const manifest = {
  name: 'Card Table for His Majesty the Worm',
  short_name: 'Card Table',
  display: 'standalone',
  scope: './',
  background_color: '#17120e',
  theme_color: '#17120e',
  icons: SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

/** Makes the favicon, the home-screen icons and the web app manifest. */
export function homeScreen(): Plugin {
  return {
    name: 'home-screen',
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName, source });
      emit('manifest.webmanifest', JSON.stringify(manifest));
      emit('icon.svg', emblem(24, 96));
      const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      await initWasm(readFile(wasm));
      for (const size of SIZES) {
        const picture = new Resvg(emblem(110, 0), { fitTo: { mode: 'width', value: size } });
        emit(`icon-${size}.png`, picture.render().asPng());
      }
    },
  };
}
