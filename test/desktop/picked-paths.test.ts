import { expect, test } from "vitest";
import { PickedPaths } from "../../main/desktop/picked-paths.ts";

const refusal = expect.objectContaining({ code: "path-not-picked" });
const importing = (picked, paths) => () => picked.admit("sources.import", { paths });
const exporting = (picked, path) => () => picked.admit("termLists.export", { id: 1, path });

test("a call may read only what was picked, spelled as it was picked", () => {
  const picked = new PickedPaths();
  picked.allow("read", ["/notes"]);
  expect(importing(picked, ["/notes"])).not.toThrow();
  expect(importing(picked, ["/notes", "/other"])).toThrow(refusal);
  expect(importing(picked, ["/notes/../other"])).toThrow(refusal);
});

test("leave to read is no leave to write, and leave to write holds once", () => {
  const picked = new PickedPaths();
  picked.allow("read", ["/in.tsv"]);
  picked.allow("write", ["/out.tsv"]);
  expect(exporting(picked, "/in.tsv")).toThrow(refusal);
  expect(importing(picked, ["/out.tsv"])).toThrow(refusal);
  expect(exporting(picked, "/out.tsv")).not.toThrow();
  expect(exporting(picked, "/out.tsv")).toThrow(refusal);
});
