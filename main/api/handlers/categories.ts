import { candidatesOf } from "../../store/candidates.ts";
import { listCategories, renameListed, setCategory } from "../../store/categories.ts";
import type { Db } from "../../store/connection.ts";
import { listDrafts, readDraft } from "../../store/drafts.ts";
import { listItems } from "../../store/items.ts";
import type { Span } from "../../text/note.ts";
import type { Changes } from "../history.ts";
import type { Handlers } from "../session.ts";

function* renamings(db: Db, from: string, to: string): Changes {
  const old = (spans: Span[] = []): Span[] => spans.filter(({ category }) => category === from);
  const renamed = (spans: Span[]): Span[] => spans.map((span) => ({ ...span, category: to }));
  for (const { id: layer } of listItems(db, "layer")) {
    // A rejection must follow its suggestion, or that would be pending again.
    const drafted = listDrafts(db, layer).map(({ note }) => note);
    for (const note of new Set([
      ...candidatesOf(db, { spans: { layer, category: from } }, "import"),
      ...drafted,
    ])) {
      const draft = readDraft(db, layer, note);
      const [remove, unreject] = [old(draft?.spans), old(draft?.rejected)];
      yield { layer, note, remove, add: renamed(remove), unreject, reject: renamed(unreject) };
    }
  }
}

export const categoryHandlers: Handlers<"categories"> = {
  "categories.list": (_, { db }) => listCategories(db),
  "categories.set"({ name, colour }, { db, project }) {
    setCategory(db, name, colour);
    project.changed("layers");
  },
  async "categories.rename"({ from, to }, { db, project }) {
    if (from === to) return;
    await project.perform({
      kind: "rename",
      event: { action: "changed", thing: "category", name: `${from} → ${to}` },
      changes: renamings(db, from, to),
      also: () => renameListed(db, from, to),
    });
  },
};
