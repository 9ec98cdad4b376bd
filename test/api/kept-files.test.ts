import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { MODEL_FORMAT } from "../../main/learning/model-file.ts";
import { VERSION } from "../../main/store/migrations.ts";
import { scratch } from "./scratch.ts";

// Each release's files are kept as it wrote them, beside what it read from them.
const KEPT = join(import.meta.dirname, "..", "fixtures");
const file = scratch();
const api = startApi();
const { call } = api;
afterAll(() => api.close());
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

test.each(upTo(VERSION))("a project of version %i opens whole", async (version) => {
  const name = `version-${version}`;
  const was = JSON.parse(readFileSync(join(KEPT, `${name}.json`), "utf8"));
  const path = file(`${name}.chartmark`, readFileSync(join(KEPT, `${name}.chartmark`)));
  await call("project.open", { path, passphrase: "fixture" });
  for (const kind of ["sources", "layers", "termLists", "categories"] as const) {
    if (was[kind]) expect(await call(`${kind}.list`, {})).toMatchObject(was[kind]);
  }
  expect((await call("audit.list", { offset: 1 })).items).toEqual(was.audit ?? []);
  for (const note of was.notes)
    expect(await call("notes.read", { id: note.id })).toMatchObject(note);
  for (const { layer, ...draft } of was.drafts) {
    expect(await call("drafts.read", { layer, note: draft.note })).toMatchObject(draft);
  }

  const found = async (query) => {
    const { searching, items } = await call("notes.list", query);
    return searching ? found(query) : items.map(({ id }) => id);
  };
  const having = (wanted) => was.notes.filter(wanted).map(({ id }) => id);
  expect(await found({ text: "发热" })).toEqual(having(({ text }) => text.includes("发热")));
  expect(await found({ patient: "S-01" })).toEqual(having(({ meta }) => meta.patient === "S-01"));
  const unfinished = was.drafts.find(({ spans }) =>
    spans.some(({ category }) => category === "unfinished"),
  );
  expect(await found({ spans: { layer: unfinished.layer, category: "unfinished" } })).toEqual([
    unfinished.note,
  ]);
  const { id, model, categories } = was.layers.find(({ kind }) => kind === "model");
  const { items } = await call("mentions.list", { layer: id, category: categories[0].category });
  expect(items.reduce((sum, { count }) => sum + count, 0)).toBe(categories[0].count);
  expect((await call("layers.tag", { model, name: "again", threads: 1 })).categories).toEqual(
    categories,
  );
});

test.each(upTo(MODEL_FORMAT))("each kept model file of format %i still tags", async (format) => {
  await call("project.create", { path: file(`${format}.chartmark`), passphrase: "fixture" });
  const { layer } = await call("sources.import", {
    paths: [join(KEPT, "..", "..", "resources", "demo", "swedish.jsonl")],
  });
  const names = readdirSync(KEPT).filter((name) => name.startsWith(`format-${format}`));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const model = await call("models.import", { path: join(KEPT, name) });
    const tagged = await call("layers.tag", { model: model.id, threads: 1 });
    const { systems } = await call("scores.evaluate", {
      gold: layer.id,
      layers: [tagged.id],
      includeTrained: true,
    });
    expect(systems[0].modes[0].total.f1).toBeGreaterThan(0.7);
  }
});
