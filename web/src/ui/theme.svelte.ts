import { recall, remember } from './stored';

export type Theme = 'system' | 'dark' | 'light';

export const theme = $state({ chosen: recall<Theme>('theme', 'system') });

export function showTheme(): void {
  document.documentElement.dataset.theme = theme.chosen;
  const ground = getComputedStyle(document.body).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', ground);
}

export function chooseTheme(chosen: Theme): void {
  theme.chosen = chosen;
  remember('theme', chosen);
  showTheme();
}
