import type { Remote } from "../../jobs/channel.ts";
import type { Progress } from "../../jobs/job.ts";
import { addChunk, readChunk } from "../../store/chunks.ts";
import type { Db } from "../../store/connection.ts";
import type { ItemKind } from "../../store/items.ts";
import { addAnnotations } from "../../store/layers.ts";
import { forgetMentions } from "../../store/mentions.ts";
import { noteKeys } from "../../store/note-keys.ts";
import { readNotes, unlabelledIds } from "../../store/notes.ts";
import { addWork, readWork, workedNotes } from "../../store/portable-work.ts";
import { noteIds } from "../../store/search.ts";
import { addNotes } from "../../store/sources.ts";
import { atomically, pause } from "../../store/statements.ts";
import { addTerms, termsAfter } from "../../store/term-lists.ts";
import { indexNotes } from "../../store/text-index.ts";

async function addIndexed(...[db, ...batch]: Parameters<typeof addNotes>): Promise<number> {
  const added = addNotes(db, ...batch);
  await pause(db);
  await indexNotes(db, { all: false });
  return added;
}

/** The layer may be one whose mentions have been counted. */
function addUncounted(...[db, layer, annotations]: Parameters<typeof addAnnotations>): void {
  atomically(db, () => {
    forgetMentions(db, [layer]);
    addAnnotations(db, layer, annotations);
  });
}

/** All that a job can do to the project: read it, and fill the items that it is given or begins. It publishes nothing. */
const QUERIES = {
  noteIds,
  noteKeys,
  unlabelledIds,
  readNotes,
  termsAfter,
  readChunk,
  workedNotes,
  readWork,
  addNotes: addIndexed,
  addWork,
  addAnnotations: addUncounted,
  addTerms,
  addChunk,
};

type Bound<Query> = Query extends (db: Db, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

export type HostMethods = { [Name in keyof typeof QUERIES]: Bound<(typeof QUERIES)[Name]> } & {
  /** Starts a hidden item, which is swept when the job ends unless it has been published. */
  begin: (kind: ItemKind) => number;
};

export type Host = Remote<HostMethods>;
export type Report = (progress: Progress) => void;

export interface Target {
  path: string;
  overwrite: boolean;
}

export function hostOf(db: Db, begin: HostMethods["begin"]): HostMethods {
  const bound = Object.entries(QUERIES).map(([name, query]) => [
    name,
    (query as (db: Db) => unknown).bind(undefined, db),
  ]);
  return { ...(Object.fromEntries(bound) as HostMethods), begin };
}
