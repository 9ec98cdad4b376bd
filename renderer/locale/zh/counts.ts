import type { counts as english } from "../en/counts.ts";
import { count } from "../numbers.ts";

/** The noun comes with its measure word. */
const counted =
  (noun: string) =>
  (amount: number): string =>
    `${count(amount)} ${noun}`;

export const counts: typeof english = {
  notes: counted("份病历"),
  patients: counted("位患者"),
  spans: counted("处标注"),
  terms: counted("条术语"),
  unlabelled: counted("份未标注病历"),
  files: counted("个文件"),
  tokens: counted("个词元"),
  nodes: counted("个节点"),
  categories: counted("个类别"),
  mentions: counted("次提及"),
};
