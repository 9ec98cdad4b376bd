import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import { createProject } from "./steps.ts";

const TABLE = `Avdelning 3
id;pnr;datum;anamnes;status;avd
a;p1;01/02/2024;Hög feber sedan i går kväll.;Rodnat svalg, i övrigt utan anmärkning.;A
b;p2;02/02/2024;Hosta om natten sedan en vecka.;Rena andningsljud.;B
c;p3;03/02/2024;Ont i vänster knä efter ett fall.;Lätt svullnad.;B
d;p3;04/02/2024;;;B
`;

test("a table is previewed and imported, gets annotations, and is exported in parts", async ({
  app,
  file,
}) => {
  const { dialog } = app;
  await createProject(app, file("ward.chartmark"), "correct horse");
  await app.button("Import files").waitFor();
  await app.drop(file("ward.csv", Buffer.from(TABLE, "latin1")));
  await dialog.getByText("not UTF-8").waitFor();
  await app.choose("Encoding", /Windows-1252/);
  await app.choose("Order in dates", "Day, month, year");
  await dialog.getByText("a · p1 · 2024-02-01").waitFor();
  expect(await dialog.getByRole("list", { name: "Left out" }).innerText()).toMatch(/no text: 1/);
  await review(app, "import-table");
  await dialog.getByRole("checkbox", { name: "status" }).uncheck();
  await dialog.getByText("Rodnat svalg").waitFor({ state: "detached" });
  await app.submit("Import");
  expect(await app.outcome(/Imported/)).toContain("3 notes");

  const labelled = TABLE.split("\n")
    .slice(2, 5)
    .map((row) => ({ text: row.split(";")[3], label: [[0, 3, "X", { negated: true }]] }));
  await app.drop(file("labels.jsonl", jsonl(labelled)), file("bad.jsonl", "{\n"));
  await dialog.getByText(/note of the same text: 3/).waitFor();
  expect(await app.button("Import", dialog).isDisabled()).toBe(true);
  await dialog.getByRole("checkbox", { name: /Leave out 1 file/ }).check();
  await review(app, "import-bad-file");
  await app.submit("Import");
  expect(await app.outcome(/Imported/)).toContain("Left out 1 file");

  await app.menu("export");
  await app.choose("Layer", /labels/, dialog);
  await app.choose("Split by patient", /80%, dev/);
  await app.choose("Tag scheme", "BIOES");
  await dialog.getByRole("checkbox", { name: "note ids" }).check();
  await review(app, "export-conll");
  await app.willPick(file("parts"));
  await app.submit("Export…");
  expect(await app.outcome(/Exported/)).toMatch(/dev 1 and test 1.*not shown for 3 spans/);
  const parts = readdirSync(file("parts")).map((name) =>
    readFileSync(file(`parts/${name}`), "utf8"),
  );
  expect(
    parts
      .join("")
      .match(/\S+ \w S-X/g)!
      .sort(),
  ).toEqual(["Hos b S-X", "Hög a S-X", "Ont c S-X"]);
});
