import type { LossPoint } from "../learning/training.ts";
import type { ModelCard } from "../learning/model-file.ts";
import type { Device } from "../neural/device.ts";
import type { Range, Span, Term } from "../text/note.ts";
import type { SpanConditions } from "../text/span-filter.ts";

export interface Page<Item> {
  /** How many there are on all pages together. */
  total: number;
  items: Item[];
}

export interface CategoryCount {
  category: string;
  count: number;
}

/** The notes of one import. A note that came twice is stored once and is in both sources. */
export interface Source {
  id: number;
  name: string;
  /** ISO 8601, like every `created`. */
  created: string;
  notes: number;
  /** The gold layer that came with it, if any. */
  layer?: number;
}

/** A number is a model in the project; a string is a bundled model's name. */
export type ModelId = number | string;

export interface Layer {
  id: number;
  name: string;
  created: string;
  /** People edit gold and annotators' layers, and never a model's. */
  kind: "gold" | "annotator" | "model";
  /** Whose work an annotator's layer is. */
  annotator?: string;
  /** The model's layer whose suggestions were on show while it was annotated; `null` if none was. */
  prefilledBy?: string | null;
  /** How many notes it covers, with or without spans. For a person's layer: those reviewed. */
  notes: number;
  /** Spans in each category, by name. */
  categories: CategoryCount[];
  /** The source that it came with or was run on; missing if it was run on other notes. */
  source?: number;
  /** The model that made it, which may since have been deleted. */
  model?: ModelId;
  /** The device that tagged. */
  device?: Device;
  /** For gold that is annotated here: how its notes were drawn, and the categories on offer. */
  sample?: { seed: number; categories: string[] };
}

export interface SpanFilter extends SpanConditions {
  layer: number;
}

/** The notes that meet every condition given. */
export interface Selection {
  source?: number;
  /** Those that this layer covers. */
  layer?: number;
  /** Those that hold this text, in any letter case. */
  text?: string;
  /** Those with such a span, also in a person's unfinished work. */
  spans?: SpanFilter;
  /**
   * How far a person has come in a layer: `open` is all that is not `done`, `started` or not. For a
   * sample, only its own notes count. `layer` is left out while the person has none yet.
   */
  review?: { layer?: number; state: "done" | "started" | "open" | "any" };
  patient?: string;
  /** ISO dates, both included. */
  from?: string;
  to?: string;
  /** Those whose metadata field has this value, in any letter case. */
  meta?: { key: string; value: string };
}

/**
 * `doubt` puts first the notes where that model's layer is least sure, and leaves out the notes of
 * blind samples. `drawn` is a sample's own order.
 */
export type NoteOrder = "import" | "date" | { doubt: number } | { drawn: number };

export interface Found<Item> extends Page<Item> {
  /** The search goes on, so `total` and a page that is not full may grow. Ask again at once. */
  searching: boolean;
}

export interface NoteSummary {
  /** The project's own key. */
  id: number;
  /** The id that the note had in its file. */
  name: string;
  /** The start of the text, or what surrounds the first hit of a search or mention. */
  excerpt: string;
  /** That hit, within the excerpt. */
  hit?: Range;
  meta?: Record<string, string>;
  /** Each layer that covers the note, with its count of spans there. */
  layers: { layer: number; spans: number }[];
  /** The same for each layer in which a person has begun the note and is not done. */
  started: { layer: number; spans: number }[];
}

export interface NoteDetail<Spans = Span[]> {
  id: number;
  name: string;
  text: string;
  meta?: Record<string, string>;
  /** Each layer that covers the note, with its spans in reading order. */
  layers: { layer: number; spans: Spans }[];
}

export interface TermList {
  id: number;
  name: string;
  created: string;
  categories: CategoryCount[];
}

export interface TermQuery {
  id: number;
  /** Part of a term, in any letter case. */
  query?: string;
  category?: string;
  offset: number;
  limit: number;
}

export interface TermEdit {
  id: number;
  name?: string;
  remove: Term[];
  add: Term[];
}

export interface ModelInfo {
  id: ModelId;
  name: string;
  /** Missing for a bundled model. */
  created?: string;
  bytes: number;
  card: ModelCard;
  /** For a bundled model: a few sentences on what it is. */
  about?: string;
}

export interface EmbeddingsInfo {
  id: number;
  name: string;
  created: string;
  tokens: number;
  width: number;
}

/** A training run that was stopped or interrupted, and can be resumed. */
export interface StoppedTraining {
  id: number;
  name: string;
  created: string;
  recipe: string;
  /** How far it had come at its last checkpoint, from 0 to 1. */
  fraction: number;
  curve: LossPoint[];
}
