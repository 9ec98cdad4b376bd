import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createInMemory } from "../../main/store/connection.ts";
import { eraseNotes } from "../../main/store/erase.ts";
import { probesOf } from "../../main/store/grams.ts";
import { beginItem } from "../../main/store/items.ts";
import { readText } from "../../main/store/notes.ts";
import { countNotes, listNotes, noteIds } from "../../main/store/search.ts";
import { addNotes, noteRow, publishSource } from "../../main/store/sources.ts";
import { indexNotes, mayHold } from "../../main/store/text-index.ts";
import { findAll } from "../../main/text/search.ts";

async function projectOf(notes, { indexed = true } = {}) {
  const db = createInMemory();
  const batch = { source: beginItem(db, "source"), layer: beginItem(db, "layer") };
  const whole = notes.map((note, i) => ({ id: `n${i}`, ...(note.text ? note : { text: note }) }));
  addNotes(db, batch, whole.map(noteRow));
  if (indexed) await indexNotes(db, { all: true });
  const { layer } = publishSource(db, batch, { name: "s", digest: "d", annotated: true });
  return { db, layer };
}

/** A call looks for only so long. */
function listed(db, query) {
  const { searching, items } = listNotes(db, { order: "import", offset: 0, limit: 9, ...query });
  return searching ? listed(db, query) : items;
}

test.each([
  ["发热", "患者发热三天", "患者发烧，热"],
  ["sjukdom", "Känd demenssjukdom.", "Sjuk, dom"],
  ["ÅNGEST", "Lider av ångest", "angest"],
  ["ångest", "A\u030aNGEST", "ngest"],
  ["a", "ja", "a\u030a"],
  ["ct", "头颅ＣＴ示", "c t"],
  ["chest pain", "chest\r\n  pain", "chestpain"],
  ['50% "a*" OR (b', 'x 50% "a*" or (b y', "50 a b"],
  ["[a-z]", "[A-Z]", "b"],
  ["😀", "ok😀", "😁"],
])("a search for %s", async (text, found, other) => {
  const { db } = await projectOf([other, found]);
  expect(await noteIds(db, { text })).toEqual([2]);
});

const PIECES = [...Array.from("abAB åÅßẞſsσςΣİıｂ发热😀𐐀𐐨.\n"), "a\u030a", "e\u0301", "é"];
const texts = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength }).map((all) => all.join(""));

test("the index never hides a note that reading it would find", async () => {
  const property = fc.asyncProperty(
    fc.array(texts(30), { minLength: 1, maxLength: 600, size: "max" }),
    fc.array(
      texts(4).filter((text) => text.trim() !== ""),
      { minLength: 30, maxLength: 30 },
    ),
    fc.boolean(),
    async (notes, queries, indexed) => {
      const { db } = await projectOf(notes, { indexed });
      eraseNotes(db, [2, 300]);
      for (const text of queries) {
        const read = notes.flatMap((note, i) => (findAll(note, text).length > 0 ? [i + 1] : []));
        expect(await noteIds(db, { text })).toEqual(read.filter((id) => id !== 2 && id !== 300));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test("the index rules out a note that lacks any part of the text, and forgets a deleted one", async () => {
  const { db } = await projectOf(["hypertension", "hyper", "tension", "hyperion", "hypertension!"]);
  const candidates = () => [1, 2, 3, 4, 5].filter(mayHold(db, probesOf("hypertension")));
  expect(candidates()).toEqual([1, 5]);
  eraseNotes(db, [1]);
  expect(candidates()).toEqual([5]);
});

test("filters and orders combine", async () => {
  const fever = (rest) => [{ start: 3, end: 8, category: "disorder", ...rest }];
  const { db, layer } = await projectOf([
    {
      text: "No fever",
      meta: { patient: "A", date: "2024-03-01T10:00:00", ward: "ICU" },
      spans: fever({ qualifiers: { negated: true }, confidence: 0.9 }),
    },
    {
      text: "Oh FEVER",
      meta: { patient: "B", date: "2024-01-05" },
      spans: fever({ confidence: 0.4 }),
    },
    {
      text: "Re fever",
      meta: { patient: "A" },
      spans: fever({ category: "test", qualifiers: { negated: false } }),
    },
    { text: "My fever", meta: { date: "2023-12-31", ward: "icu 2" } },
  ]);
  const ids = (query) => listed(db, query).map(({ id }) => id);
  expect(ids({ spans: { layer, category: "disorder" } })).toEqual([1, 2]);
  expect(ids({ spans: { layer, mention: "Fever", qualifier: "affirmed" } })).toEqual([2, 3]);
  expect(ids({ spans: { layer, mention: "feve" } })).toEqual([]);
  expect(ids({ spans: { layer, qualifier: "negated" }, patient: "A" })).toEqual([1]);
  expect(ids({ from: "2024-01-05", to: "2024-03-01" })).toEqual([1, 2]);
  expect(ids({ meta: { key: "ward", value: "icu" } })).toEqual([1]);
  expect(ids({ review: { layer, state: "open" } })).toEqual([4]);
  expect(ids({ order: "date" })).toEqual([4, 2, 1, 3]);
  expect(ids({ order: { doubt: layer } })).toEqual([2, 1, 3, 4]);
});

test("an excerpt shows the hit", async () => {
  const { db } = await projectOf([`${"😀".repeat(300)}x Feber och hosta`]);
  const [{ excerpt, hit }] = listed(db, { text: "feber", before: 12 });
  expect(excerpt.slice(hit.start, hit.end)).toBe("Feber");
  expect(excerpt.isWellFormed()).toBe(true);
});

test("a list stops at its page, and counting goes on from there", async () => {
  const { db } = await projectOf(Array.from({ length: 60 }, (_, i) => (i % 2 ? "Feber" : "Hosta")));
  const page = () => listNotes(db, { text: "feber", order: "import", offset: 0, limit: 3 });
  while (page().items.length < 3);
  expect(page()).toMatchObject({ total: 3, searching: true });
  while (countNotes(db, { text: "feber" }, "import").searching);
  expect(page()).toMatchObject({ total: 30, searching: false });
});

test("long notes are each read as themselves, and not once they are erased", async () => {
  const texts = ["feber ", "hosta "].map((word) => word.repeat(20_000));
  const { db } = await projectOf(texts, { indexed: false });
  const read = (...ids) => ids.map((id) => texts.indexOf(readText(db, id)?.text));
  expect(read(1, 1, 2, 2, 1)).toEqual([0, 0, 1, 1, 0]);
  eraseNotes(db, [1]);
  expect(read(1, 2)).toEqual([-1, 1]);
});
