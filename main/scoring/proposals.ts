import type { Renaming } from "./mapping.ts";
import { foldName } from "./names.ts";

/** Names for one kind of entity in English, Swedish and Chinese, and the kind that is next best. */
const KINDS: Record<string, { names: string; near?: string }> = {
  disorder: {
    names: "disorder disease diagnosis problem condition illness sjukdom diagnos 疾病 诊断 问题",
    near: "finding",
  },
  finding: { names: "finding symptom sign fynd symtom 症状 体征", near: "disorder" },
  drug: {
    names: "drug medication medicine chemical pharmaceutical läkemedel medicin 药物 药品",
    near: "treatment",
  },
  body: { names: "body anatomy anatomical organ kroppsdel anatomi 部位 解剖" },
  treatment: { names: "treatment procedure surgery operation behandling åtgärd 治疗 手术" },
  test: { names: "test exam examination check lab undersökning prov 检查 检验" },
};

/** Such as "disorder" and "finding" for "Disorders_and_Findings". */
function kindsOf(category: string): string[] {
  const name = foldName(category);
  const words = name.split(" ").flatMap((word) => [word, word.replace(/(s|ar|er)$/, "")]);
  const has = (known: string): boolean =>
    /\p{Script=Han}/u.test(known) ? name.includes(known) : words.includes(known);
  return Object.keys(KINDS).filter((kind) => KINDS[kind].names.split(" ").some(has));
}

function likeness(a: string, b: string): number {
  const [x, y] = [a, b].map((name) => foldName(name).replaceAll(" ", ""));
  if (x.replace(/s$/, "") === y.replace(/s$/, "")) return 4;
  const [own, other] = [kindsOf(a), kindsOf(b)];
  if (own.some((kind) => other.includes(kind))) return 3;
  if (Math.min(x.length, y.length) >= 3 && (x.startsWith(y) || y.startsWith(x))) return 2;
  return Number(own.some((kind) => other.includes(KINDS[kind].near ?? "")));
}

/**
 * For each of a model's categories that the gold lacks, the gold's likeliest, if one stands out.
 * Only names are compared: a mapping fitted to the gold's spans would flatter the model.
 */
export function proposeMapping(model: string[], gold: string[]): Renaming[] {
  return model.flatMap((from) => {
    if (gold.includes(from)) return [];
    const ranked = gold.map((to) => ({ to, score: likeness(from, to) }));
    const [best, second] = ranked.sort((a, b) => b.score - a.score);
    return best && best.score > (second?.score ?? 0) ? { from, to: best.to } : [];
  });
}
