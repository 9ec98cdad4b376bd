import type { Note } from "../text/note.ts";

const PATIENT_FIELD = /^((patient|subject)[ _-]?(id|nr|no|number)?|mrn|personnummer)$/i;

/** Past so many units, later ones join the first at random, and these blocks are resampled. */
const MOST_BLOCKS = 2000;

/** Seeded, so that the same notes always give the same intervals. */
export interface Dice {
  below: (limit: number) => number;
}

export function patientOf(meta: Note["meta"]): string | undefined {
  if (!meta) return undefined;
  const own = meta.patient?.trim();
  if (own) return own;
  const field = Object.keys(meta).find((key) => PATIENT_FIELD.test(key) && meta[key].trim());
  return field && meta[field].trim();
}

/** What varies by chance: a patient with all their notes, or a note whose patient is unknown. */
export interface Unit {
  index: number;
  block: number;
  isPatient: boolean;
}

export class Units {
  count = 0;
  readonly #patients = new Map<string, Unit>();
  readonly #dice: Dice;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  get patients(): number {
    return this.#patients.size;
  }

  get blocks(): number {
    return Math.min(this.count, MOST_BLOCKS);
  }

  of(meta: Note["meta"]): Unit {
    const patient = patientOf(meta);
    const known = patient && this.#patients.get(patient);
    if (known) return known;
    const index = this.count++;
    const block = index < MOST_BLOCKS ? index : this.#dice.below(MOST_BLOCKS);
    const unit = { index, block, isPatient: patient !== undefined };
    if (patient) this.#patients.set(patient, unit);
    return unit;
  }
}
