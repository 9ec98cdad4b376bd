import { afterAll, beforeAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { factsOf } from "../../main/store/facts.ts";
import { jsonl, scratch } from "./scratch.ts";

const file = scratch();
const { call, close } = startApi();
const importing = (name, notes) =>
  call("sources.import", { paths: [file(`${name}.jsonl`, jsonl(notes))] });
beforeAll(() => call("project.create", { path: file("p.chartmark"), passphrase: "secret" }));
afterAll(close);

test("metadata that was stored as its file had it still tells patient and date", () => {
  expect(factsOf({ subject_id: " 7", Datum: "31/1/2024" })).toEqual({
    patient: "7",
    date: "2024-01-31",
  });
  expect(factsOf({ date: "1/2/2024" })).toEqual({ patient: null, date: null });
});

test("a note that came without a patient gets one from a later import, and goes with them", async () => {
  const note = { id: "n9", text: "Har astma." };
  await importing("gold", [{ ...note, label: [[4, 9, "disorder"]] }]);
  await importing("export", [
    { ...note, patient: "Z" },
    { text: "Annat.", patient: "Y" },
  ]);
  expect((await call("notes.read", { id: 1 })).meta).toEqual({ patient: "Z" });
  expect(await call("notes.delete", { of: { patient: "Z" } })).toMatchObject({ notes: 1 });
});

test("a patient's id leaves the log, and work on other notes outlives their source", async () => {
  const { layer } = await importing("id-4711", [
    { text: "Feber.", patient: "4711", label: [[0, 5, "sign"]] },
  ]);
  await call("drafts.edit", { layer: layer.id, note: 2, done: true });
  await call("notes.delete", { of: { patient: "4711" } });
  expect(await call("layers.list", {})).toMatchObject([{ id: layer.id, notes: 1 }]);
  expect((await call("audit.list", {})).items.map(({ name }) => name).join()).not.toContain("4711");
});
