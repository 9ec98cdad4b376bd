import { z } from "zod";
import type * as Stored from "../../store/records.ts";
import type { Stretch } from "../../terms/cue-trial.ts";
import { EFFECTS, isQualifier, MOST_CUE_CHARACTERS, PLACES, type Cue } from "../../terms/cues.ts";
import type { TaxonomyHit, TaxonomyNode } from "../../terms/taxonomy.ts";
import type { Term } from "../../text/note.ts";
import type { TaxonomyInfo } from "../views.ts";
import { reading } from "./exchange.ts";
import { id, name, page, path, paths, returns, target } from "./shapes.ts";

const terms = z.array(z.strictObject({ term: z.string().trim().min(1).max(1000), category: name }));
const cues = z.array(
  z
    .strictObject({
      phrase: z.string().trim().min(1).max(MOST_CUE_CHARACTERS),
      effect: z.enum(EFFECTS),
      place: z.enum(PLACES).optional(),
    })
    .refine(({ effect, place }) => isQualifier(effect) === (place !== undefined)),
);

export const termCalls = {
  "termLists.list": returns<Stored.TermList[]>()({}),
  "termLists.create": returns<Stored.TermList>()({ name, terms: terms.default([]) }),
  /** Job. A table with the columns term and label. */
  "termLists.import": returns<Stored.TermList>()(
    { path, name: name.optional(), encoding: reading.encoding },
    { path: "read" },
  ),
  /** In alphabetical order. `query` is part of a term, in any letter case. */
  "termLists.read": returns<Stored.Page<Term>>()({
    id,
    query: z.string().max(1000).optional(),
    category: name.optional(),
    ...page,
  }),
  /** Renames, removes and then adds, as one change. */
  "termLists.edit": returns<Stored.TermList>()({
    id,
    name: name.optional(),
    remove: terms.default([]),
    add: terms.default([]),
  }),
  /** Job. */
  "termLists.export": returns<void>()({ id, ...target }, { path: "write" }),
  "termLists.delete": returns<void>()({ id }),
  /** The names of each picked node and all its descendants, from one or several taxonomies. */
  "termLists.fromTaxonomies": returns<Stored.TermList>()({
    name,
    picks: z.array(z.strictObject({ taxonomy: id, code: z.string(), category: name })).min(1),
  }),

  /** Job. One file, or the files or folder of a SNOMED CT release. */
  "taxonomies.load": returns<TaxonomyInfo>()(
    { paths, encoding: reading.encoding },
    { paths: "read" },
  ),
  "taxonomies.list": returns<TaxonomyInfo[]>()({}),
  /** The roots, unless a parent's code is given. */
  "taxonomies.children": returns<TaxonomyNode[]>()({ id, parent: z.string().optional() }),
  /** By code or name. `ancestors` leads from a root down to the node's parent. */
  "taxonomies.search": returns<TaxonomyHit[]>()({
    id,
    query: z.string().max(1000),
    limit: page.limit,
  }),

  /** The cues in use are `added` and `kept`; the defaults are `kept` and `removed`. */
  "cues.list": returns<Record<"added" | "kept" | "removed", Cue[]>>()({}),
  /** Removes and then adds. Spans that are there stay as they are until `layers.qualify`. */
  "cues.edit": returns<void>()({ remove: cues.default([]), add: cues.default([]) }),
  "cues.restore": returns<void>()({}),
  "cues.try": returns<Stretch[]>()({ text: z.string().max(2000) }),
};
