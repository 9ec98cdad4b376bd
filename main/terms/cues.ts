import { QUALIFIERS, type Qualifier } from "../text/qualifier-names.ts";
import { foldCase } from "./folding.ts";

/** Where a cue stands in relation to the spans that it qualifies; see docs/qualifiers.md. */
export const PLACES = [
  "before",
  "just-before",
  "sentence",
  "subject",
  "heading",
  "after",
  "just-after",
  "answer",
] as const;
export type Place = (typeof PLACES)[number];

/** Phrases that qualify nothing, and shape the reach of those that do. */
const LIMITS = [
  "ignore",
  "stop",
  "present",
  "clause",
  "degree",
  "closed",
  "unable",
  "aside",
  "and",
  "or",
] as const;
export type Limit = (typeof LIMITS)[number];

/** The phrase of an `exempt` cue is the name of a category whose spans are never qualified. */
export const EFFECTS = [...QUALIFIERS, ...LIMITS, "exempt"] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Cue {
  phrase: string;
  effect: Effect;
  /** Present exactly when the effect is a qualifier. */
  place?: Place;
}

export const MOST_CUES = 50_000;
export const MOST_CUE_CHARACTERS = 100;

export function isQualifier(effect: string): effect is Qualifier {
  return (QUALIFIERS as readonly string[]).includes(effect);
}

/** Equal for two cues exactly when they do the same. */
export function cueKey({ phrase, effect, place }: Cue): string {
  return `${effect} ${place ?? ""} ${foldCase(phrase).trim().replaceAll(/\s+/g, " ")}`;
}
