import { Random } from "../../learning/random.ts";
import { addDrafts, editDraft, listDrafts, readDraft } from "../../store/drafts.ts";
import { beginItem, getItem, publishItem } from "../../store/items.ts";
import { layerOf, makerOf } from "../../store/layers.ts";
import { noteIds } from "../../store/notes.ts";
import { UserError } from "../../text/user-error.ts";
import type { Handlers } from "../session.ts";

export const draftHandlers: Handlers<"drafts"> = {
  "drafts.sample"({ name, source, size, seed, categories, prefill }, { db, project }) {
    const ids = noteIds(db, { source, layer: prefill });
    if (ids.length === 0) {
      throw new UserError("no-notes", "There are no notes to draw from. Import some first.");
    }
    const notes = new Random(seed).shuffle(ids).slice(0, size);
    const prefilledBy = prefill ? makerOf(getItem(db, "layer", prefill)) : null;
    const sample = { seed, categories: [...new Set(categories)] };
    const layer = db.transaction(() => {
      const item = beginItem(db, "layer");
      addDrafts(db, item, notes, prefill);
      return publishItem(db, "layer", item, name, { kind: "gold", sample, prefilledBy });
    })();
    project.changed("layers");
    return layerOf(db, layer);
  },
  "drafts.list": ({ layer }, { db }) => listDrafts(db, layer),
  "drafts.read": ({ layer, note }, { db }) => readDraft(db, layer, note),
  "drafts.edit"(edit, { db, project }) {
    const draft = editDraft(db, edit);
    project.changed("layers");
    return draft;
  },
};
