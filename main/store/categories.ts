import type { Db } from "./connection.ts";
import { describeItem, listItems } from "./items.ts";
import { categoriesIn } from "./kinds.ts";
import { readSetting, writeSetting } from "./settings.ts";
import type { Category } from "./work-records.ts";

/** A category keeps its entry when its last span goes, so that undoing gives it its colour back. */
interface Entry extends Category {
  /** Listed even while no span has it. */
  kept?: boolean;
}

const KEY = "categories";

function entriesWith(db: Db, names: string[]): Entry[] {
  const entries = (readSetting(db, KEY) ?? []) as Entry[];
  const known = new Set(entries.map(({ name }) => name));
  const added = [...new Set(names)].filter((name) => !known.has(name));
  const taken = new Set(entries.map(({ colour }) => colour));
  let colour = 0;
  for (const name of added) {
    while (taken.has(colour)) colour++;
    entries.push({ name, colour: colour++ });
  }
  if (added.length > 0) writeSetting(db, KEY, entries);
  return entries;
}

export function listCategories(db: Db): Category[] {
  const used = new Set(
    listItems(db, "layer").flatMap(({ id, details }) => [
      ...categoriesIn(db, id),
      ...(details.sample?.categories ?? []),
    ]),
  );
  return entriesWith(db, [...used])
    .filter(({ name, kept }) => kept || used.has(name))
    .map(({ name, colour }) => ({ name, colour }));
}

export function setCategory(db: Db, name: string, colour?: number): void {
  const entries = entriesWith(db, [name]);
  const entry = entries.find((each) => each.name === name)!;
  Object.assign(entry, { kept: true, colour: colour ?? entry.colour });
  writeSetting(db, KEY, entries);
}

/** Renames it in the lists of categories, and leaves the spans be. Returns what puts them back. */
export function renameListed(db: Db, from: string, to: string): () => void {
  const before = entriesWith(db, [from]);
  const old = before.find(({ name }) => name === from)!;
  const isNew = !before.some(({ name }) => name === to);
  const entries = before.flatMap((entry) => {
    if (entry !== old) return [entry];
    return [...(isNew ? [{ ...old, name: to }] : []), { ...old, kept: false }];
  });
  writeSetting(db, KEY, entries);
  const offered = new Map(
    listItems(db, "layer").map(({ id, details }) => [id, details.sample?.categories]),
  );
  const offer = (rename: (name: string) => string): void => {
    for (const { id, details } of listItems(db, "layer")) {
      const categories = [...new Set(offered.get(id)?.map(rename))];
      if (details.sample && offered.has(id))
        describeItem(db, id, { ...details, sample: { ...details.sample, categories } });
    }
  };
  offer((name) => (name === from ? to : name));
  return () => {
    const restored = entriesWith(db, []).flatMap((entry) => {
      if (entry.name === from) return [old];
      return entry.name === to && isNew ? [{ ...entry, kept: false }] : [entry];
    });
    writeSetting(db, KEY, restored);
    offer((name) => name);
  };
}
