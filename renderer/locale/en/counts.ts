import { count } from "../numbers.ts";

const counted =
  (one: string, many = `${one}s`) =>
  (amount: number): string =>
    `${count(amount)} ${amount === 1 ? one : many}`;

export const counts = {
  notes: counted("note"),
  patients: counted("patient"),
  spans: counted("span"),
  terms: counted("term"),
  unlabelled: counted("unlabelled note"),
  files: counted("file"),
  tokens: counted("token"),
  nodes: counted("node"),
  categories: counted("category", "categories"),
  mentions: counted("mention"),
};
