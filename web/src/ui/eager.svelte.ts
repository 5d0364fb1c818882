/** A value that shows a change at once, and the table's own again when the change is answered. */
export class Eager<T> {
  #wanted = $state.raw<{ value: T }>();
  #read: () => T;
  #save: (value: T) => unknown;
  #pauseMs: number;

  /** With a pause, a run of quick changes is saved as one. */
  constructor(read: () => T, save: (value: T) => unknown, pauseMs = 0) {
    this.#pauseMs = pauseMs;
    this.#read = read;
    this.#save = save;
  }

  get value(): T {
    return this.#wanted ? this.#wanted.value : this.#read();
  }

  set value(value: T) {
    const saving = this.#wanted !== undefined;
    this.#wanted = { value };
    if (!saving) void this.#saveLatest();
  }

  // One save at a time, so that quick taps cannot overtake or cancel each other.
  async #saveLatest(): Promise<void> {
    let saved;
    while (saved !== this.#wanted) {
      saved = this.#wanted!;
      if (this.#pauseMs) await new Promise((resume) => setTimeout(resume, this.#pauseMs));
      if (saved === this.#wanted) await this.#save(saved.value);
    }
    this.#wanted = undefined;
  }
}
