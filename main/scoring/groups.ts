import type { Note } from "../text/note.ts";
import type { Withheld } from "./evaluation.ts";
import { foldName } from "./names.ts";
import type { Unit } from "./units.ts";

const FEWEST_PATIENTS = 10;
const MOST_GROUPS = 50;
const LONGEST_VALUE = 60;
const IDENTIFYING =
  /\b(ids?|uu?id|guid|key|nr|no|number|mrn|ssn|pnr|file|filename|path|url|e?mail|phone|address|dob)\b|^((patient|subject|person|first|last|full|sur) ?)?(name|namn|id)?$|nummer|姓名|号$/;
const SERIAL_NUMBER = /\d{5}|\d{2}[-/.]\d{2}[-/.]\d{2}/;
/** With the year first or last. Whether the day or the month leads does not matter to the year. */
const DATE =
  /^(?:((?:19|20)\d\d)[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/. ](?:\d\d?|\p{L}{3,9})[-/. ]((?:19|20)\d\d))(?:$|[T ]\d)/u;

/** A note's value in a field, or "" if it has none. A date gives its year. */
export function groupOf(meta: Note["meta"], field: string): string {
  const value = meta && Object.hasOwn(meta, field) ? meta[field].trim() : "";
  const [, first, last] = DATE.exec(value) ?? [];
  return first ?? last ?? value;
}

/** Ten patients, or ten notes of unknown patients: those might be the known ones' over again. */
export function isLargeEnough(units: Iterable<Unit>): boolean {
  let [patients, notes] = [0, 0];
  for (const { isPatient } of units) {
    if ((isPatient ? ++patients : ++notes) >= FEWEST_PATIENTS) return true;
  }
  return false;
}

/** Values that are scored together. The pool has no name. */
export interface Part {
  name: string | null;
  values: string[];
}

/** Which notes and patients have each value of a field. */
export class Groups {
  readonly #field: string;
  readonly #members = new Map<string, { notes: number; units: Set<Unit> }>();

  constructor(field: string) {
    this.#field = field;
  }

  add(value: string, unit: Unit): void {
    let members = this.#members.get(value);
    if (!members) this.#members.set(value, (members = { notes: 0, units: new Set() }));
    members.notes++;
    members.units.add(unit);
  }

  notesIn({ values }: Part): number {
    return values.reduce((sum, value) => sum + this.#members.get(value)!.notes, 0);
  }

  /** The largest groups, and the rest in a pool. */
  all(): Part[] {
    return this.#parts(this.#largestFirst().slice(0, MOST_GROUPS));
  }

  /**
   * Small groups are pooled, and the smallest of the others join them until the pool is large
   * enough too. Every note is then in a large part, so the total less some parts tells nothing.
   */
  shareable(): Part[] | Withheld {
    const values = this.#largestFirst();
    if (values.some((value) => value.length > LONGEST_VALUE || value.includes("\n"))) {
      return "free-text";
    }
    const identifies =
      IDENTIFYING.test(foldName(this.#field)) || values.some((value) => SERIAL_NUMBER.test(value));
    if (identifies || values.length > MOST_GROUPS) return "identifier";
    const unitsOf = (value: string): Unit[] => [...this.#members.get(value)!.units];
    const named = values.filter((value) => isLargeEnough(unitsOf(value)));
    for (; named.length > 0; named.pop()) {
      const parts = this.#parts(named);
      const areLarge = parts.every((part) => isLargeEnough(new Set(part.values.flatMap(unitsOf))));
      if (areLarge) return parts;
    }
    return "too-small";
  }

  #largestFirst(): string[] {
    return [...this.#members]
      .filter(([value]) => value !== "")
      .sort(([, a], [, b]) => b.units.size - a.units.size)
      .map(([value]) => value);
  }

  #parts(named: string[]): Part[] {
    const parts: Part[] = named
      .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((name) => ({ name, values: [name] }));
    const rest = [...this.#members.keys()].filter((value) => !named.includes(value));
    return rest.length > 0 ? [...parts, { name: null, values: rest }] : parts;
  }
}
