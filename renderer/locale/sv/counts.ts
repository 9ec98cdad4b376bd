import type { counts as english } from "../en/counts.ts";
import { count } from "../numbers.ts";

const counted =
  (one: string, many: string) =>
  (amount: number): string =>
    `${count(amount)} ${amount === 1 ? one : many}`;

export const counts: typeof english = {
  notes: counted("anteckning", "anteckningar"),
  patients: counted("patient", "patienter"),
  spans: counted("markering", "markeringar"),
  terms: counted("term", "termer"),
  unlabelled: counted("oannoterad anteckning", "oannoterade anteckningar"),
  files: counted("fil", "filer"),
  tokens: counted("token", "token"),
  nodes: counted("nod", "noder"),
  categories: counted("kategori", "kategorier"),
  mentions: counted("omnämnande", "omnämnanden"),
};
