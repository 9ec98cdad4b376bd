import { expect, test } from "vitest";
import { prepare } from "../../main/recipes/fast/preparation.ts";

const words = (ending: string) =>
  Array.from("bcdfghjklmnprst").flatMap((a) =>
    Array.from("bdfgklmnpr", (b) => `${a}a${b}${ending}`),
  );

test("a listed word keeps its category, however much it looks like another's", () => {
  const [organs, drugs, odd] = [words("ulon"), words("azid"), "vavulon"];
  const sentences = [
    ...[...organs, odd].map((word) => `Ont i ${word} nu.`),
    ...drugs.map((word) => `Tar en ${word} dagligen.`),
  ];
  const unlabelled = Array.from({ length: 12 * sentences.length }, (_, i) => ({
    id: String(i),
    text: sentences[i % sentences.length],
  }));
  const terms = [
    ...organs.map((term) => ({ term, category: "body" })),
    ...[...drugs, odd].map((term) => ({ term, category: "drug" })),
  ];
  const { examples, forms, tagSet } = prepare({ gold: [], dev: [], terms, unlabelled }, 1);
  const form = forms.written.indexOf(odd);
  const tags = new Set(examples.tags.filter((_, i) => examples.forms[i] === form));
  expect(Array.from(tags, (tag) => tagSet.categories[tagSet.categoryOf(tag)])).toEqual(["drug"]);
});
