import type { Range } from "../text/note.ts";
import { GAP, patternOf } from "../text/search.ts";
import { spanTest, tidyMention, type SpanTest } from "../text/span-filter.ts";
import { candidatesOf, sampledIds } from "./candidates.ts";
import type { Db } from "./connection.ts";
import { fieldProbe, probesOf } from "./grams.ts";
import { memo } from "./memo.ts";
import { readText, spansOf } from "./notes.ts";
import type { Found, NoteOrder, NoteSummary, Selection } from "./records.ts";
import { pause, slice, SLICE_MS } from "./statements.ts";
import { summaryOf } from "./summaries.ts";
import { mayHold } from "./text-index.ts";

/** How long a call may look for the page that it was asked for. */
const PAGE_MS = 20;
/** Looking at the clock takes longer than passing over a note that the index rules out. */
const STRIDE = 256;

/** The notes of a selection, found bit by bit where they must be read to be sure. */
class Search {
  readonly found: number[] = [];
  readonly #db: Db;
  readonly #candidates: number[] = [];
  readonly #pattern?: RegExp;
  readonly #mention?: { layer: number; fits: SpanTest };
  readonly #field: Selection["meta"];
  readonly #mayHold?: (note: number) => boolean;
  #at = 0;

  constructor(db: Db, selection: Selection, order: NoteOrder) {
    const { text = "", spans, meta } = selection;
    const mention = tidyMention(spans?.mention);
    this.#db = db;
    this.#field = meta;
    if (text.trim()) this.#pattern = patternOf(text);
    if (spans && mention) this.#mention = { layer: spans.layer, fits: spanTest(spans) };
    const candidates = candidatesOf(db, selection, order);
    if (!this.#pattern && !mention && !meta) {
      this.found = candidates;
      return;
    }
    const probes = [text, ...mention.split(GAP)].flatMap(probesOf);
    this.#mayHold = mayHold(db, meta ? [fieldProbe(meta.key, meta.value), ...probes] : probes);
    this.#candidates = candidates;
  }

  get searching(): boolean {
    return this.#at < this.#candidates.length;
  }

  /** Where the note first has what is looked for, if anything in its text is. */
  hitIn(note: number, text: string): Range | undefined {
    const wanted = this.#mention;
    const span =
      wanted && spansOf(this.#db, wanted.layer, note)?.find((it) => wanted.fits(text, it));
    if (!this.#pattern || (wanted && !span)) return span;
    this.#pattern.lastIndex = 0;
    const match = this.#pattern.exec(text);
    return match ? { start: match.index, end: this.#pattern.lastIndex } : undefined;
  }

  #holds(note: number): boolean {
    const stored = readText(this.#db, note);
    const field = this.#field;
    if (!stored) return false;
    if (field) {
      const value = Object.entries(stored.meta ?? {}).find(([key]) => key === field.key)?.[1];
      if (value?.toLowerCase() !== field.value.toLowerCase()) return false;
    }
    return !(this.#pattern || this.#mention) || this.hitIn(note, stored.text) !== undefined;
  }

  /** Goes on for a while, or until that many are found. */
  advance(milliseconds: number, enough = Infinity): void {
    const step = (): boolean => {
      for (let passed = 0; passed < STRIDE && this.searching; passed++) {
        const note = this.#candidates[this.#at++];
        if (!this.#mayHold!(note)) continue;
        if (this.#holds(note)) this.found.push(note);
        break;
      }
      return this.searching && this.found.length < enough;
    };
    // One read transaction for all of them, instead of one for each.
    if (this.searching) this.#db.transaction(() => slice(step, milliseconds))();
  }
}

function searchOf(db: Db, selection: Selection, order: NoteOrder): Search {
  const layers = [selection.layer, selection.spans?.layer, selection.review?.layer];
  const isByLayer = typeof order === "object";
  if (isByLayer) layers.push(...Object.values(order));
  const key = [selection, order, isByLayer && sampledIds(db).length];
  return memo(db, key, layers, () => new Search(db, selection, order));
}

export function listNotes(
  db: Db,
  {
    offset,
    limit,
    order,
    before = 0,
    ...selection
  }: Selection & { order: NoteOrder; before?: number; offset: number; limit: number },
): Found<NoteSummary> {
  const search = searchOf(db, selection, order);
  if (search.found.length < offset + limit) search.advance(PAGE_MS, offset + limit);
  const items = search.found
    .slice(offset, offset + limit)
    .map((id) => summaryOf(db, id, (text) => search.hitIn(id, text), before));
  return { total: search.found.length, searching: search.searching, items };
}

export function countNotes(
  db: Db,
  selection: Selection,
  order: NoteOrder,
): Omit<Found<never>, "items"> {
  const search = searchOf(db, selection, order);
  search.advance(SLICE_MS);
  return { total: search.found.length, searching: search.searching };
}

export async function positionOf(
  db: Db,
  id: number,
  selection: Selection,
  order: NoteOrder,
): Promise<number | undefined> {
  const search = searchOf(db, selection, order);
  for (; search.searching && !search.found.includes(id); await pause(db)) search.advance(SLICE_MS);
  const position = search.found.indexOf(id);
  return position < 0 ? undefined : position;
}

/** In the order of import. Other keys of the selection are ignored. */
export async function noteIds(db: Db, selection: Selection): Promise<number[]> {
  const search = new Search(db, selection, "import");
  for (; search.searching; await pause(db)) search.advance(SLICE_MS);
  return [...search.found];
}
