interface Question {
  title: string;
  /** What will follow. May hold `quoted` names. */
  text: string;
  /** The agreeing button, named for its deed: "Remove Ana". */
  yes: string;
  danger?: boolean;
}

export const asked = $state({
  question: null as (Question & { answer(yes: boolean): void }) | null,
});

/** Asks before something that undo cannot take back. */
export function confirm(question: Question): Promise<boolean> {
  asked.question?.answer(false);
  return new Promise((resolve) => {
    asked.question = {
      ...question,
      answer(yes) {
        asked.question = null;
        resolve(yes);
      },
    };
  });
}
