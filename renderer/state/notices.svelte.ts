import { problemOf } from "./bridge.ts";

const SHOWN_MS = 6000;

interface Notice {
  kind: "done" | "warning" | "error";
  text: string;
}

interface Question {
  title: string;
  text: string;
  action: string;
  danger?: boolean;
}

/** What the app tells or asks the user, whichever screen is up. */
class Notices {
  shown = $state.raw<Notice[]>([]);
  question = $state.raw<Question & { answer: (agreed: boolean) => void }>();

  /** Good news replaces the last, and goes by itself. The rest stays until it is dismissed. */
  tell(kind: Notice["kind"], text: string): void {
    const notice = { kind, text };
    const others = this.shown.filter((other) => other.kind !== "done" && other.text !== text);
    this.shown = [...others, notice];
    if (kind === "done") setTimeout(() => this.dismiss(notice), SHOWN_MS);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  /** Does the work, and tells of its failure. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const problem = problemOf(error);
      if (problem) this.tell("error", problem);
    }
  }

  /** Attempts the work if the user agrees to it. */
  confirm(question: Question, work: () => Promise<unknown>): void {
    this.question = {
      ...question,
      answer: (agreed) => {
        this.question = undefined;
        if (agreed) void this.attempt(work);
      },
    };
  }

  clear(): void {
    [this.shown, this.question] = [[], undefined];
  }
}

export const notices = new Notices();
