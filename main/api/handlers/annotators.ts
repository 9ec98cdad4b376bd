import { basename } from "node:path";
import { AgreementCounter, compareWork } from "../../scoring/agreement.ts";
import { candidatesOf } from "../../store/candidates.ts";
import type { Db } from "../../store/connection.ts";
import { NO_CHANGE, readDraft } from "../../store/drafts.ts";
import { getItem, listItems, publishItem } from "../../store/items.ts";
import { layerOf } from "../../store/layers.ts";
import { coverOf, readText, spansOf } from "../../store/notes.ts";
import { publishSource } from "../../store/sources.ts";
import { eachInSlices } from "../../store/statements.ts";
import type { Difference } from "../../store/work-records.ts";
import type { Span } from "../../text/note.ts";
import { UserError } from "../../text/user-error.ts";
import type { Changes } from "../history.ts";
import type { Handlers } from "../session.ts";
import { personsLayer, recordPrefill } from "../worked-layers.ts";

interface Pair {
  note: number;
  first: Span[];
  second: Span[];
}

/** The notes that both layers cover. */
function* pairsOf(db: Db, [one, other]: [number, number]): Generator<Pair> {
  for (const note of candidatesOf(
    db,
    { layer: one, review: { layer: other, state: "done" } },
    "import",
  )) {
    const [first, second] = [spansOf(db, one, note), spansOf(db, other, note)];
    if (first && second) yield { note, first, second };
  }
}

export const annotatorHandlers: Handlers<"annotators"> = {
  async "annotators.agreement"({ layers }, { db }) {
    const counter = new AgreementCounter();
    await eachInSlices(db, pairsOf(db, layers), ({ note, first, second }) =>
      counter.add(readText(db, note)!.text, first, second),
    );
    return counter.result();
  },
  async "annotators.differences"({ layers, gold }, { db }) {
    const found: Difference[] = [];
    await eachInSlices(db, pairsOf(db, layers), ({ note, first, second }) => {
      const { differences } = compareWork(first, second);
      const settled = gold !== undefined && coverOf(db, gold, note) !== undefined;
      if (differences > 0)
        found.push({ note, name: readText(db, note)!.name, differences, settled });
    });
    return found;
  },
  async "annotators.settle"({ layers, gold }, { db, project }) {
    if (layers.includes(gold))
      throw new UserError("same-layer", "Settle into a layer other than the two compared.");
    const target = personsLayer(db, gold);
    for (const layer of layers) recordPrefill(db, target, getItem(db, "layer", layer));
    const counts = { done: 0, open: 0 };
    function* changes(): Changes {
      for (const { note, first, second } of pairsOf(db, layers)) {
        const draft = readDraft(db, gold, note);
        const isLeft = draft
          ? draft.done || draft.spans.length > 0
          : target.details.sample !== undefined;
        if (isLeft) continue;
        const { agreed, differences } = compareWork(first, second);
        counts[differences === 0 ? "done" : "open"]++;
        yield { ...NO_CHANGE, layer: gold, note, add: agreed, done: differences === 0 };
      }
    }
    const event = { action: "changed", thing: "layer", name: target.name } as const;
    await project.perform({ kind: "settle", event, changes: changes() });
    return counts;
  },

  "annotators.send"({ layer, ...file }, { db, project }) {
    const { name, details } = personsLayer(db, layer);
    const { kind, annotator, sample, prefilledBy, prefills } = details;
    // A sample comes back from several people, and must say whose work it is.
    const signed = annotator || details.request ? name : `${name} · ${project.annotator}`;
    const label = { name: signed, details: { kind, annotator, sample, prefilledBy, prefills } };
    return project.exportJob(file.path, ({ run }) => run("sendLayer", { layer, label, ...file }));
  },
  "annotators.receive": (file, { project }) =>
    project.job(
      { kind: "import", name: basename(file.path), changes: ["sources", "layers"] },
      async ({ db, run }) => {
        const { batch, label, digest, added } = await run("receiveLayer", file);
        const same = listItems(db, "layer").find(({ details }) => details.request === digest);
        if (same && added === 0) return { layer: layerOf(db, same), added, repeat: true };
        return db.transaction(() => {
          if (added > 0)
            publishSource(db, batch, {
              name: label.name,
              digest: `${batch.source}`,
              annotated: false,
            });
          const layer = publishItem(db, "layer", batch.layer, label.name, {
            ...label.details,
            request: digest,
          });
          return { layer: layerOf(db, layer), added, repeat: false };
        })();
      },
    ),
};
