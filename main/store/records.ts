import type { LossPoint } from "../learning/training.ts";
import type { ModelCard } from "../learning/model-file.ts";
import type { Device } from "../neural/device.ts";
import type { Span, Term } from "../text/note.ts";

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
  kind: "gold" | "model";
  /** How many notes it covers, with or without spans. */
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

/** A note that a person is to annotate. Its layer covers it only while it is done. */
export interface DraftSummary {
  note: number;
  done: boolean;
}

export interface Draft extends DraftSummary {
  name: string;
  text: string;
  spans: Span[];
}

export interface DraftEdit {
  layer: number;
  note: number;
  remove: Span[];
  add: Span[];
  done?: boolean;
}

/** All notes, narrowed to a source, to those that a layer covers, or both. */
export interface Selection {
  source?: number;
  layer?: number;
}

export interface NoteSummary {
  /** The project's own key. */
  id: number;
  /** The id that the note had in its file. */
  name: string;
  /** The start of the text. */
  excerpt: string;
  meta?: Record<string, string>;
  /** Each layer that covers the note, with its count of spans there. */
  layers: { layer: number; spans: number }[];
}

export interface NoteDetail {
  id: number;
  name: string;
  text: string;
  meta?: Record<string, string>;
  /** Each layer that covers the note, with its spans in reading order. */
  layers: { layer: number; spans: Span[] }[];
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
