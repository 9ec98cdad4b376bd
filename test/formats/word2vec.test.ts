import { join } from "node:path";
import { expect, test } from "vitest";
import { readWord2Vec, writeWord2Vec } from "../../main/formats/word2vec.ts";
import { fileWith, folderWith } from "./files.ts";

test("embeddings come back bit for bit", async () => {
  const tokens = ["热", "😀", "a b", "12", "%20", "e\u0301"];
  const vectors = Float32Array.from(
    { length: 6 * 20_000 },
    (_, i) => Math.sin(i) * 10 ** ((i % 20) - 10),
  );
  const path = join(folderWith(), "a.vec");
  await writeWord2Vec(path, { tokens, width: 20_000, vectors });
  const back = await readWord2Vec(path);
  expect([back.tokens, back.width]).toEqual([tokens, 20_000]);
  expect(Buffer.from(back.vectors.buffer).equals(Buffer.from(vectors.buffer))).toBe(true);
});

test.each(["2 2\na 1 -2 \nb 5e-1 0 \n", "a\t1\t-2\r\n\r\nb 0.5 0"])("reads %j", async (text) => {
  expect(await readWord2Vec(fileWith("a.vec", text))).toEqual({
    tokens: ["a", "b"],
    width: 2,
    vectors: Float32Array.of(1, -2, 0.5, 0),
  });
});

test.each([
  ["2 2\na 1 2\nb 1\n", "line 3"],
  ["1 2\na 0,5 2\n", "line 2"],
  ["3 2\na 1 2\n", "announces 3"],
  ["99999999 300\n", "at most"],
  ["", "no embeddings"],
])("refuses %j", async (text, cause) => {
  await expect(readWord2Vec(fileWith("a.vec", text))).rejects.toThrow(cause);
});
