import type { Api, Found, Page } from "../../api/types.ts";
import { QUALIFIERS } from "../../text/qualifier-names.ts";
import { selectionOf, type FilterOptions, type SpanOptions } from "../filter-options.ts";
import type { OutOptions } from "../options.ts";
import { printJson, printTable, tell } from "../output.ts";
import { choose } from "./names.ts";
import { withProject } from "./session.ts";

const PAGE = 1000;
const EXCERPT = 60;

interface Listing {
  layer?: string;
  limit: number;
  json?: boolean;
}

export async function layerOrNewest(api: Api, given?: string): Promise<number> {
  const layers = await api.call("layers.list", {});
  return choose(given ? layers : layers.slice(-1), "layer", given).id;
}

/** The first `limit` items. A search may not have come to its total by then. */
async function gather<Item>(
  limit: number,
  ask: (page: { offset: number; limit: number }) => Promise<Page<Item> & Partial<Found<Item>>>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  for (;;) {
    const page = await ask({ offset: items.length, limit: Math.min(PAGE, limit - items.length) });
    items.push(...page.items);
    if (items.length >= limit || (!page.searching && items.length >= page.total))
      return { total: page.total, items };
  }
}

async function show<Item>(
  page: Page<Item>,
  { json }: Listing,
  table: {
    what: string;
    header: string[];
    row: (item: Item) => (string | number)[];
    firstNumeric?: number;
  },
): Promise<void> {
  if (json) return printJson(page);
  if (page.total > 0)
    await printTable([table.header, ...page.items.map(table.row)], table.firstNumeric);
  tell(
    `${table.what}: ${page.total}.${page.items.length < page.total ? " --limit lists more." : ""}`,
  );
}

export function search(project: string, options: FilterOptions & Listing): Promise<void> {
  return withProject(project, async (api) => {
    const layer = (): Promise<number> => layerOrNewest(api, options.layer);
    const selection = await selectionOf(api, options, layer);
    if (options.layer && !selection.spans) selection.layer = await layer();
    const { items } = await gather(options.limit, (page) =>
      api.call("notes.list", { ...selection, ...page }),
    );
    let count = await api.call("notes.count", selection);
    while (count.searching) count = await api.call("notes.count", selection);
    await show({ total: count.total, items }, options, {
      what: "Notes",
      header: ["number", "id", "patient", "date", "text"],
      row: ({ id, name, meta, excerpt }) => [
        id,
        name,
        meta?.patient ?? "",
        meta?.date ?? "",
        Array.from(excerpt).slice(0, EXCERPT).join(""),
      ],
    });
  });
}

export function entities(project: string, options: SpanOptions & Listing): Promise<void> {
  return withProject(project, async (api) => {
    const { category, qualifier } = options;
    const filter = { layer: await layerOrNewest(api, options.layer), category, qualifier };
    const columns = ["affirmed", ...QUALIFIERS] as const;
    await show(
      await gather(options.limit, (page) => api.call("mentions.list", { ...filter, ...page })),
      options,
      {
        what: "Mentions",
        header: ["mention", "category", ...columns],
        row: (item) => [
          item.mention,
          item.category,
          ...columns.map((column) => item.counts[column]),
        ],
        firstNumeric: 2,
      },
    );
  });
}

export function log(project: string, options: Listing & Partial<OutOptions>): Promise<void> {
  return withProject(project, async (api) => {
    if (options.out) {
      await api.call("audit.export", { path: options.out, overwrite: options.force });
      return tell(`Wrote ${options.out}. It is not encrypted, and holds the ids of notes.`);
    }
    await show(await gather(options.limit, (page) => api.call("audit.list", page)), options, {
      what: "Entries",
      header: ["time", "who", "did", "name", "notes"],
      row: (entry) => [
        entry.time,
        entry.annotator,
        `${entry.action} ${entry.thing}`,
        entry.name ?? entry.file ?? "",
        entry.noteName ?? entry.notes ?? "",
      ],
    });
  });
}
