import { readTaxonomy } from "../../formats/taxonomies/read.ts";
import { connect } from "../../jobs/channel.ts";
import type { Taxonomy } from "../../terms/taxonomy.ts";

// The entry point of a subprocess that holds one taxonomy. Building or searching one the size of
// SNOMED CT takes too long for the project's own process.
let taxonomy: Taxonomy;

const methods = {
  load: async (paths: string[], encoding?: string): Promise<number> =>
    (taxonomy = await readTaxonomy(paths, { encoding })).size,
  children: ((parent) => taxonomy.children(parent)) as Taxonomy["children"],
  search: ((query, limit) => taxonomy.search(query, limit)) as Taxonomy["search"],
  termsUnder: ((picks) => taxonomy.termsUnder(picks)) as Taxonomy["termsUnder"],
};

export type TaxonomyMethods = typeof methods;

connect(process, methods);
process.on("disconnect", () => process.exit());
