import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { mapAhead } from "../../main/workflows/batches.ts";

test("results keep their order, and input is read only as they are taken", async () => {
  let read = 0;
  function* input() {
    while (read < 6) yield read++;
  }
  const seen = [];
  for await (const n of mapAhead(input(), 3, (n) => setTimeout(12 - 2 * n, n)))
    seen.push([n, read]);
  expect(seen.join(" ")).toBe("0,3 1,4 2,5 3,6 4,6 5,6");
});

test("a failure ahead is thrown in its turn", async () => {
  const results = mapAhead([1, 2], 2, (n) =>
    n === 1 ? setTimeout(5, n) : Promise.reject(new Error("second")),
  );
  expect((await results.next()).value).toBe(1);
  await expect(results.next()).rejects.toThrow("second");
});
