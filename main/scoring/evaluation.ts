import type { Renaming } from "./mapping.ts";
import type { Score } from "./scores.ts";

export const MODES = ["strict", "overlap", "boundaries", "classification", "adjusted"] as const;
export type ScoringMode = (typeof MODES)[number];

export const MEASURES = ["precision", "recall", "f1"] as const;
export type Measure = (typeof MEASURES)[number];

export type Interval = [low: number, high: number];

export interface Estimate extends Record<Measure, number> {
  /** At 95%. Missing where too few notes or patients bear on the figure. */
  intervals: Partial<Record<Measure, Interval>>;
}

export type Row = Score & Estimate;

export interface Table<Line = Row> {
  /** The micro average. */
  total: Line;
  macro: Estimate;
  categories: (Line & { category: string })[];
}

export interface ModeScores extends Table {
  mode: ScoringMode;
}

/** With no gold category the spans are spurious, and with no predicted one they are missed. */
export interface ConfusionCell {
  gold: string | null;
  predicted: string | null;
  count: number;
}

/** The scores if only spans of at least this confidence were kept. */
export interface CurvePoint extends Record<Measure, number> {
  threshold: number;
}

export interface Mistake {
  mention: string;
  category: string;
  count: number;
}

/** What made a layer. */
export interface Maker {
  name: string;
  /** The SHA-256 of the model's file; missing for predictions made elsewhere. */
  hash?: string;
  /** For cross-validation. */
  folds?: number;
  /** The user chose to run a transformer in 8 bits. */
  int8?: boolean;
}

export interface SystemResult extends Maker {
  /** The mode asked for comes first, and all that follows is in that mode. */
  modes: ModeScores[];
  /** Gold notes that the model was trained on; missing where the overlap is unknown. */
  trainedOn?: number;
  /** Predicted spans that the mapping ignores. */
  ignored: number;
  confusion: ConfusionCell[];
  /** Empty unless every span has a confidence. */
  curve: CurvePoint[];
  /** By whether training had the mention. `shareable`: both sides rest on enough patients. */
  novelty?: { seen: Row; unseen: Row; shareable: boolean };
  /** The commonest. These quote the notes. */
  misses: Mistake[];
  falseFinds: Mistake[];
}

export interface Group {
  /** `null` for the pool of all other notes. */
  name: string | null;
  notes: number;
  /** For each system. */
  scores: Row[];
}

export type Withheld = "identifier" | "free-text" | "too-small";

export interface Breakdown {
  field: string;
  /** For the data holder's own eyes. */
  groups: Group[];
  /** The groups that may leave, or why none may. */
  shareable: Group[] | Withheld;
}

export interface Comparison {
  /** The first system less the second. */
  difference: Table<Estimate>;
  /** The two-sided signed-rank test on F1 per patient, or per note where patients are unknown. */
  wilcoxon: { statistic: number; p: number };
  /** On how many of those each has the higher F1. */
  wins: { first: number; second: number };
}

export interface Findings {
  mode: ScoringMode;
  mapping: Renaming[];
  /** How many notes were scored: the same ones for every system. */
  notes: number;
  /** 0 where they are unknown. */
  patients: number;
  /** Notes that a model was trained on, and that were not scored. */
  leftOut: number;
  /** Gold spans that the mapping ignores. */
  ignoredGold: number;
  /** The metadata fields that the notes have. */
  fields: string[];
  systems: SystemResult[];
  breakdown?: Breakdown;
  comparison?: Comparison;
}

export interface GoldOrigin {
  name: string;
  /** `null` if it was annotated from blank; missing if it was made elsewhere. */
  prefilledBy?: Maker | null;
}

export interface Evaluation extends Findings {
  gold: GoldOrigin;
  /** Of Chartmark. */
  version: string;
}
