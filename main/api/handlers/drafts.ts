import { Random } from "../../learning/random.ts";
import type { Db } from "../../store/connection.ts";
import { blankDraft, listDrafts, NO_CHANGE, writeDraft } from "../../store/drafts.ts";
import { describeItem, getItem, type Item } from "../../store/items.ts";
import { layerOf, makerOf } from "../../store/layers.ts";
import { readText, spansOf } from "../../store/notes.ts";
import { noteIds } from "../../store/search.ts";
import { atomically, eachInSlices } from "../../store/statements.ts";
import { excerptOf } from "../../store/summaries.ts";
import type { Change, Occurrences } from "../../store/work-records.ts";
import { compareRanges, type Span } from "../../text/note.ts";
import { occurrencesIn } from "../../text/occurrences.ts";
import { moveSpan, rangeKey, tidySpans } from "../../text/spans.ts";
import { UserError } from "../../text/user-error.ts";
import type { Checked } from "../checks.ts";
import type { Handlers } from "../session.ts";
import {
  checkWorkable,
  createLayer,
  draftIn,
  givenOrOwn,
  personsLayer,
  recordPrefill,
  workedLayer,
} from "../worked-layers.ts";
import { qualifierIn } from "./cues.ts";

const PREVIEWED = 200;
const CONTEXT = 40;
/** Cues reach a paragraph at most, so an edit need not read all of a very long note. */
const CUE_REACH = 20_000;

type Layer = Item<"layer">;

function checked(text: string, given: Span): Span {
  const { confidence: _, ...span } = given;
  const ranges = span.fragments?.toSorted(compareRanges) ?? [span];
  const isInside = (at: number): boolean =>
    at <= text.length && !(text.codePointAt(at - 1)! > 0xffff);
  const isSound = ranges.every(
    ({ start, end }, i) =>
      start < end && isInside(start) && isInside(end) && start >= (ranges[i - 1]?.end ?? 0),
  );
  if (!isSound)
    throw new UserError("bad-span", "A span must lie within its note, and its parts apart.");
  return span.fragments ? { ...span, fragments: ranges } : span;
}

/** The spans as a person's layer keeps them. */
function personsSpans(db: Db, text: string, spans: Span[]): Span[] {
  const tidy = tidySpans(
    text,
    spans.map((span) => checked(text, span)),
  );
  if (tidy.length === 0) return [];
  const from = Math.max(0, tidy[0].start - CUE_REACH);
  const to = tidy.reduce((last, { end }) => Math.max(last, end), 0) + CUE_REACH;
  const near = tidy.map((span) => moveSpan(span, (at) => at - from));
  const qualified = qualifierIn(db)(text.slice(from, to), near).map((span) =>
    moveSpan(span, (at) => at + from),
  );
  return tidy.map(({ qualifiers, ...span }, i) => {
    if (!qualifiers) return qualified[i];
    return Object.keys(qualifiers).length > 0 ? { ...span, qualifiers } : span;
  });
}

function offerCategories(db: Db, layer: Layer, spans: Span[]): void {
  const { details } = getItem(db, "layer", layer.id);
  if (!details.sample) return;
  const categories = [
    ...new Set([...details.sample.categories, ...spans.map(({ category }) => category)]),
  ];
  if (categories.length > details.sample.categories.length)
    describeItem(db, layer.id, { ...details, sample: { ...details.sample, categories } });
}

type Wanted = Checked<"drafts.occurrences">;

async function notesWith(
  db: Db,
  layer: Layer | undefined,
  { note, mention }: Wanted,
): Promise<number[]> {
  if (!note) return noteIds(db, { text: mention, review: { layer: layer?.id, state: "any" } });
  checkWorkable(db, layer, note);
  return [note];
}

function placesIn(
  db: Db,
  layer: Layer | undefined,
  note: number,
  wanted: Wanted,
): ReturnType<typeof occurrencesIn> & { name: string; text: string; suggested: Span[] } {
  // The note may have been deleted since the search.
  const { name, text } = readText(db, note) ?? { name: "", text: "" };
  const draft = draftIn(db, layer, note);
  const suggested =
    (wanted.suggestions && !draft.done && spansOf(db, wanted.suggestions, note)) || [];
  return { name, text, suggested, ...occurrencesIn(text, wanted.mention, { ...draft, suggested }) };
}

export const draftHandlers: Handlers<"drafts" | "history"> = {
  async "drafts.sample"({ name, source, size, seed, categories, prefill }, { db, project }) {
    const ids = await noteIds(db, { source, layer: prefill });
    if (ids.length === 0) {
      throw new UserError("no-notes", "There are no notes to draw from. Import some first.");
    }
    const prefilledBy = prefill ? makerOf(getItem(db, "layer", prefill)) : null;
    const sample = { seed, categories: [...new Set(categories)] };
    const layer = atomically(db, () => {
      const item = createLayer(db, name, { kind: "gold", sample, prefilledBy });
      for (const note of new Random(seed).shuffle(ids).slice(0, size)) {
        const spans = prefill ? spansOf(db, prefill, note)! : [];
        writeDraft(db, item.id, true, { ...blankDraft(note), spans });
      }
      return item;
    });
    project.changed("layers");
    return layerOf(db, layer);
  },
  "drafts.list": ({ layer }, { db }) => listDrafts(db, layer),
  "drafts.read"({ layer: id, note }, { db, project }) {
    const layer = givenOrOwn(project, id);
    checkWorkable(db, layer, note);
    return draftIn(db, layer, note);
  },

  async "drafts.edit"({ layer: id, suggestions, ...edit }, { db, project }) {
    const { note, done } = edit;
    checkWorkable(db, id ? personsLayer(db, id) : undefined, note);
    const add = personsSpans(db, readText(db, note)!.text, edit.add);
    const layer = workedLayer(project, id);
    if (suggestions) recordPrefill(db, layer, getItem(db, "layer", suggestions));
    offerCategories(db, layer, add);
    const action = done === undefined ? "changed" : done ? "reviewed" : "reopened";
    const { first } = await project.perform({
      kind: done === undefined ? "edit" : "review",
      event: { action, thing: "note", name: layer.name },
      changes: [{ ...edit, add, unreject: [...edit.unreject, ...add], layer: layer.id }],
    });
    return first ?? { ...NO_CHANGE, layer: layer.id, note };
  },

  async "drafts.occurrences"(wanted, { db, project }) {
    const layer = givenOrOwn(project, wanted.layer);
    const found: Occurrences = { total: 0, notes: 0, skipped: 0, items: [] };
    await eachInSlices(db, await notesWith(db, layer, wanted), (note) => {
      const { name, text, free, skipped } = placesIn(db, layer, note, wanted);
      found.total += free.length;
      found.notes += Math.sign(free.length);
      found.skipped += skipped;
      for (const { start, end } of free.slice(0, PREVIEWED - found.items.length)) {
        const [before, after] = [
          excerptOf(text, start - CONTEXT, start),
          excerptOf(text, end, end + CONTEXT),
        ];
        found.items.push({ note, name, start, end, before, text: text.slice(start, end), after });
      }
    });
    return found;
  },
  async "drafts.markAll"({ category, except, ...wanted }, { db, project }) {
    const layer = workedLayer(project, wanted.layer);
    if (wanted.suggestions) recordPrefill(db, layer, getItem(db, "layer", wanted.suggestions));
    const left = new Set(except.map(({ note, start }) => `${note} ${start}`));
    const changeOf = (note: number): Change => {
      const { text, free, suggested } = placesIn(db, layer, note, wanted);
      const spans = free
        .filter(({ start }) => !left.has(`${note} ${start}`))
        .map((range) => ({ ...range, category }));
      const places = new Set(spans.map(rangeKey));
      // Or the note would get both categories when its suggestions are accepted.
      const reject = suggested.filter(
        (span) => span.category !== category && places.has(rangeKey(span)),
      );
      return { ...NO_CHANGE, layer: layer.id, note, add: personsSpans(db, text, spans), reject };
    };
    const { added, notes } = await project.perform({
      kind: "markAll",
      event: { action: "changed", thing: "note", name: layer.name },
      changes: (await notesWith(db, layer, wanted)).values().map(changeOf),
    });
    return { spans: added, notes };
  },

  "history.read": (_, { project }) => project.history.next,
  "history.undo": (_, { project }) =>
    project.history.undo().finally(() => project.changed("layers")),
  "history.redo": (_, { project }) =>
    project.history.redo().finally(() => project.changed("layers")),
};
