import { count } from "../numbers.ts";

const counted =
  (noun: string) =>
  (amount: number): string =>
    `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const counts = {
  notes: counted("note"),
  patients: counted("patient"),
  spans: counted("span"),
  terms: counted("term"),
  unlabelled: counted("unlabelled note"),
  files: counted("file"),
  tokens: counted("token"),
  nodes: counted("node"),
  mentions: counted("mention"),
};
