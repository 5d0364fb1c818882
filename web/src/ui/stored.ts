// A browser may forbid localStorage or have it full. What is set then lasts until the page closes.
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string, otherwise: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`hmtw-table:${key}`) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`hmtw-table:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
