import type { Interval } from "../scoring/evaluation.ts";
import type { Range, Span } from "../text/note.ts";
import type { Qualifier } from "../text/qualifier-names.ts";
import type { ModelId } from "./records.ts";

/** A note in a sample. Its layer covers it only while it is done. */
export interface DraftSummary {
  note: number;
  done: boolean;
}

/** A person's work on one note. A suggestion is pending while it is in neither list. */
export interface Draft extends DraftSummary {
  spans: Span[];
  rejected: Span[];
}

/** What changed in one note of one layer. Spans are the same if their ranges and category are. */
export interface Change {
  layer: number;
  note: number;
  /** Applied before `add`. */
  remove: Span[];
  add: Span[];
  reject: Span[];
  unreject: Span[];
  /** Whether the note is now done, where that changed. */
  done?: boolean;
}

export type StepKind = "edit" | "review" | "markAll" | "rename" | "settle" | "qualify";

/** One action that can be undone. */
export interface Step {
  kind: StepKind;
  notes: number;
  /** The first note that it touched, and the layer there. */
  note: number;
  layer: number;
}

export interface Occurrence extends Range {
  note: number;
  name: string;
  before: string;
  text: string;
  after: string;
}

export interface Occurrences {
  /** How many would be marked, and in how many notes. */
  total: number;
  notes: number;
  /** Those that lie in or across another span, or were rejected there. */
  skipped: number;
  /** The first 200. */
  items: Occurrence[];
}

export interface Mention {
  mention: string;
  category: string;
  /** Spans that meet the query. */
  count: number;
  /** All spans of this mention and category: plain findings, and those with each qualifier. */
  counts: Record<"affirmed" | Qualifier, number>;
}

export interface Category {
  name: string;
  /** Its place in the palette. It stays when other categories come and go. */
  colour: number;
}

export interface Patient {
  patient: string;
  notes: number;
  /** The first and last of the notes' dates. */
  first?: string;
  last?: string;
}

export interface PatientNote {
  id: number;
  name: string;
  date?: string;
  excerpt: string;
  /** Each mention once for each category and set of qualifiers. Missing if the layer has no view. */
  entities?: { mention: string; span: Span; count: number }[];
}

/** Something that learned from a note, and so may still hold traces of it. */
export interface Learner {
  kind: "model" | "embeddings" | "training";
  id: number;
  name: string;
  /** It learned the note's labels. Otherwise it read, or may have read, the text alone. */
  certain: boolean;
}

export interface LearningPoint {
  model: ModelId;
  name: string;
  /** Notes reviewed when it was trained; 0 for the model that made the first suggestions. */
  reviewed: number;
  precision: number;
  recall: number;
  f1: number;
  /** Of F1, at 95%. */
  interval?: Interval;
}

export interface Difference {
  note: number;
  name: string;
  /** Spans that only one of the two has. */
  differences: number;
  /** The gold has the note done. */
  settled: boolean;
}

type AuditAction =
  | "unlocked"
  | "imported"
  | "created"
  | "changed"
  | "reviewed"
  | "reopened"
  | "undid"
  | "redid"
  | "deleted"
  | "exported";

type AuditThing =
  | "project"
  | "backup"
  | "passphrase"
  | "source"
  | "note"
  | "patient"
  | "layer"
  | "category"
  | "termList"
  | "cues"
  | "model"
  | "embeddings"
  | "training"
  | "report"
  | "log";

/** It holds no text of a note and no patient's id, so that deleting those leaves none behind. */
export interface AuditEvent {
  action: AuditAction;
  thing: AuditThing;
  /** The name of the source, layer, model and so on. For a note, that of the layer changed. */
  name?: string;
  note?: number;
  notes?: number;
  /** Spans. */
  added?: number;
  removed?: number;
  /** The file written. */
  file?: string;
  /** For a deletion: what had learned from the notes. */
  learners?: string[];
}

export interface AuditEntry extends AuditEvent {
  id: number;
  /** ISO 8601, in UTC. */
  time: string;
  annotator: string;
  /** Missing once the note is deleted. */
  noteName?: string;
}
