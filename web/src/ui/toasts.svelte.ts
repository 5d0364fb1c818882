const SHOWN_MS = 6000;
const MOST = 3;

interface Toast {
  id: number;
  text: string;
  tone: 'news' | 'problem';
}

/** `hosts` are the mounted <Toasts>. The newest shows them, since a dialog mutes all behind it. */
export const toasts = $state({ list: [] as Toast[], hosts: [] as string[] });

let last = 0;

export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  const id = ++last;
  toasts.list = [...toasts.list.filter((t) => t.text !== text), { id, text, tone }].slice(-MOST);
  setTimeout(() => (toasts.list = toasts.list.filter((t) => t.id !== id)), SHOWN_MS);
}
