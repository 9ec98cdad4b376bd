const MOST_PLACES = 5;

/** A kind of thing that is left out or amiss, though the work goes on. It never quotes a note. */
export interface FindingKind {
  /** The window translates by it. */
  code: string;
  /** What and why, worded to be followed by a colon and a count. */
  cause: string;
}

export interface Finding extends FindingKind {
  count: number;
  /** The first few, such as `12.ann, line 4`. */
  places: string[];
}

export const BLANK_SPANS = { code: "blank-spans", cause: "Spans of white space left out" };

/** Sums findings by their kind, so that thousands of files give a few lines. */
export class Findings {
  readonly #kinds = new Map<string, Finding>();

  add({ code, cause }: FindingKind, count: number, places: string[]): void {
    let finding = this.#kinds.get(cause);
    if (!finding) this.#kinds.set(cause, (finding = { code, cause, count: 0, places: [] }));
    finding.count += count;
    for (const place of places) {
      if (finding.places.length < MOST_PLACES && !finding.places.includes(place)) {
        finding.places.push(place);
      }
    }
  }

  list(): Finding[] {
    return [...this.#kinds.values()];
  }
}

/** Counts something that the user should know of. `where` is such as "line 4" or "span T7". */
export function report(
  { shown }: { shown: string },
  { findings }: { findings?: Findings },
  kind: FindingKind,
  count = 1,
  where?: string,
): void {
  if (count > 0) findings?.add(kind, count, [where ? `${shown}, ${where}` : shown]);
}

export function describeFinding({ cause, count, places }: Finding): string {
  const more = places.length === MOST_PLACES && count > MOST_PLACES ? "; …" : "";
  return `${cause}: ${count} (${places.join("; ")}${more}).`;
}
