import { deflateSync, inflateSync } from "node:zlib";
import { logEvent } from "../store/audit.ts";
import type { Db } from "../store/connection.ts";
import { applyChange, inverseOf } from "../store/drafts.ts";
import { listItems } from "../store/items.ts";
import { hasNote } from "../store/notes.ts";
import { atomically, pause, slice } from "../store/statements.ts";
import type { AuditEvent, Change, Step, StepKind } from "../store/work-records.ts";

const MOST_STEPS = 1000;

/** Made one at a time, just before each is applied, so that it rests on what is stored then. */
export type Changes = Iterable<Change | undefined>;

export interface Action {
  kind: StepKind;
  event: AuditEvent;
  changes: Changes;
  /** Does what else belongs to the action, and returns what undoes that. */
  also?: () => () => void;
}

export interface Outcome {
  notes: number;
  added: number;
  removed: number;
  first?: Change;
}

interface Recorded extends Pick<Action, "event" | "also"> {
  step: Step;
  /** The changes that take it back, deflated: a bulk action can touch millions of spans. */
  parts: Uint8Array[];
  revert?: () => void;
}

/** One person's edits since the project was opened. Every edit goes through here. */
export class History {
  readonly #db: Db;
  readonly #annotator: string;
  readonly #undo: Recorded[] = [];
  readonly #redo: Recorded[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(db: Db, annotator: string) {
    this.#db = db;
    this.#annotator = annotator;
  }

  get next(): { undo?: Step; redo?: Step } {
    return { undo: this.#undo.at(-1)?.step, redo: this.#redo.at(-1)?.step };
  }

  perform({ also, ...action }: Action): Promise<Outcome> {
    const revert = also?.();
    return this.#run(action.changes, action.event, (parts, step) => {
      this.#redo.length = 0;
      this.#undo.push({
        event: action.event,
        step: { ...step, kind: action.kind },
        parts,
        also,
        revert,
      });
      if (this.#undo.length > MOST_STEPS) this.#undo.shift();
    });
  }

  undo(): Promise<Step | undefined> {
    return this.#move(this.#undo, this.#redo, "undid");
  }

  redo(): Promise<Step | undefined> {
    return this.#move(this.#redo, this.#undo, "redid");
  }

  /** Steps whose notes or layers have all been deleted are passed over. */
  #move(from: Recorded[], to: Recorded[], action: "undid" | "redid"): Promise<Step | undefined> {
    const moved = this.#turn.then(async () => {
      for (let last; (last = from.at(-1));) {
        const recorded = last;
        const event = { ...recorded.event, action };
        const { first } = await this.#run(this.#unpacked(recorded.parts), event, (parts) =>
          to.push({ ...recorded, parts }),
        );
        // Only now, so that a step that fails halfway, as on a full disk, can be taken again.
        from.splice(from.indexOf(recorded), from.includes(recorded) ? 1 : 0);
        if (!first) continue;
        if (action === "undid") recorded.revert?.();
        else recorded.also?.();
        return recorded.step;
      }
      return undefined;
    });
    this.#turn = moved.catch(() => {});
    return moved;
  }

  *#unpacked(parts: Uint8Array[]): Changes {
    for (const part of parts) {
      const layers = new Set(listItems(this.#db, "layer").map(({ id }) => id));
      for (const change of JSON.parse(inflateSync(part).toString()) as Change[]) {
        yield layers.has(change.layer) && hasNote(this.#db, change.note) ? change : undefined;
      }
    }
  }

  /** Each slice is committed with the action's entry in the audit log, brought up to date. */
  async #run(
    changes: Changes,
    event: AuditEvent,
    record: (parts: Uint8Array[], step: Omit<Step, "kind">) => void,
  ): Promise<Outcome> {
    const db = this.#db;
    const iterator = changes[Symbol.iterator]();
    const outcome: Outcome = { notes: 0, added: 0, removed: 0 };
    const notes = new Set<number>();
    const parts: Uint8Array[] = [];
    let entry: number | undefined;

    const applySome = (inverses: Change[]): boolean => {
      const more = slice(() => {
        const next = iterator.next();
        const change = next.value && applyChange(db, next.value);
        if (change) {
          inverses.push(inverseOf(change));
          outcome.first ??= change;
          outcome.notes = notes.add(change.note).size;
          outcome.added += change.add.length;
          outcome.removed += change.remove.length;
        }
        return !next.done;
      });
      const { first, ...counts } = outcome;
      const note = counts.notes === 1 ? first?.note : undefined;
      if (inverses.length > 0)
        entry = logEvent(db, this.#annotator, { ...event, ...counts, note }, entry);
      return more;
    };

    try {
      for (let more = true; more;) {
        const inverses: Change[] = [];
        more = atomically(db, () => applySome(inverses));
        if (inverses.length > 0)
          parts.push(Uint8Array.from(deflateSync(JSON.stringify(inverses), { level: 1 })));
        if (more) await pause(db);
      }
      return outcome;
    } finally {
      const { first } = outcome;
      if (first && parts.length > 0)
        record(parts, { notes: outcome.notes, note: first.note, layer: first.layer });
    }
  }
}
