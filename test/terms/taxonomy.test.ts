import { expect, test } from "vitest";
import { Taxonomy } from "../../main/terms/taxonomy.ts";

const concept = (code, name, ...parents) => ({ code, name, terms: [name], parents });
const codes = (nodes) => nodes.map(({ code }) => code);
const tree = new Taxonomy([
  concept("1", "Sjukdom"),
  concept("2", "Infektion", "1"),
  concept("3", "Lungsjukdom", "1", "1"),
  concept("4", "Lunginflammation", "2", "3"),
  concept("5", "Ångest vid sjukdom", "4", "unknown"),
  concept("8", "Höna", "9"),
  concept("9", "Ägg", "8", "9"),
]);

test("every node can be reached from the roots, those in a cycle too", () => {
  expect(codes(tree.children())).toEqual(["1", "8"]);
  expect(tree.children("3")).toEqual([{ code: "4", name: "Lunginflammation", children: 1 }]);
  expect(codes(tree.children("1"))).toEqual(["2", "3"]);
  expect(tree.termsUnder([{ code: "9", category: "x" }]).map(({ term }) => term)).toEqual([
    "Ägg",
    "Höna",
  ]);
});

test("search ranks the exact name first and gives the path", () => {
  expect(codes(tree.search("SJUKDOM"))).toEqual(["1", "3", "5"]);
  expect(codes(tree.search("sjukdom a\u030angest")[0].ancestors)).toEqual(["1", "2", "4"]);
  expect(codes(tree.search("9")[0].ancestors)).toEqual(["8"]);
  expect(tree.search(" ")).toEqual([]);
});

test("a node under two picks goes to the nearer, once", () => {
  const terms = tree.termsUnder([
    { code: "1", category: "a" },
    { code: "3", category: "b" },
  ]);
  expect(terms.map(({ term, category }) => `${category}:${term}`)).toEqual([
    "a:Sjukdom",
    "a:Infektion",
    "b:Lungsjukdom",
    "b:Lunginflammation",
    "b:Ångest vid sjukdom",
  ]);
});

test("a chain of any depth needs no recursion", () => {
  const chain = new Taxonomy(
    Array.from({ length: 30_000 }, (_, i) => concept(`${i}`, `t${i}`, `${i - 1}`)),
  );
  expect(chain.termsUnder([{ code: "0", category: "x" }])).toHaveLength(30_000);
});
