import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeRecipes, describeSettings } from "../../main/api/recipes.ts";
import { embeddingSettings } from "../../main/recipes/dnn/settings.ts";
import { settings } from "../../renderer/locale/sv/settings.ts";
import { root } from "../../scripts/run.ts";

const locale = join(root, "renderer", "locale");

// With that type, `npm run check` fails on a missing word.
test.each(readdirSync(join(locale, "en")))(
  "%s is translated, with the English one's type",
  (file) => {
    const area = file.replace(".ts", "");
    for (const language of ["sv", "zh"]) {
      expect(readFileSync(join(locale, language, file), "utf8")).toContain(
        `export const ${area}: typeof `,
      );
    }
    if (area !== "counts") {
      expect(readFileSync(join(locale, "messages.ts"), "utf8")).toContain(
        `translated({ ${area} })`,
      );
    }
  },
);

test("every setting of every recipe is translated", () => {
  const all = [
    ...describeRecipes().map((recipe) => recipe.settings),
    describeSettings(embeddingSettings),
  ].flatMap(Object.entries);
  expect(new Set(Object.keys(settings.labels))).toEqual(new Set(all.map(([key]) => key)));
  expect(new Set(Object.keys(settings.hints))).toEqual(
    new Set(all.map(([, { description }]) => description)),
  );
});
