import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test as base } from "vitest";
import { root } from "../../scripts/run.ts";
import { App, missingForWindow } from "./app.ts";
import { useOwnDisplay } from "./display.ts";
import { lag } from "./lag.ts";

const SCREENSHOTS = join(root, "test-results");

useOwnDisplay();

export const test = base.extend<{
  /** A path in a folder of the test's own. With content, the file is written. */
  file: (name: string, content?: string | Uint8Array) => string;
  app: App;
}>({
  async file({ skip }, use) {
    const missing = missingForWindow();
    if (missing) skip(missing);
    const folder = mkdtempSync(join(tmpdir(), "chartmark-"));
    await use((name, content) => {
      if (content !== undefined) writeFileSync(join(folder, name), content);
      return join(folder, name);
    });
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  async app({ file, task }, use) {
    const app = await App.launch(file("."));
    if (process.env.CHARTMARK_LAG) await lag(app, 0, Number(process.env.CHARTMARK_LAG));
    await use(app);
    if (task.result?.state === "fail") {
      await app.page.screenshot({ path: join(SCREENSHOTS, `failed ${task.name}.png`) });
    }
    await app.close();
    expect(app.faults).toEqual([]);
  },
});

/** Checks the screen against WCAG AA in both themes. With SCREENSHOTS set, also saves it. */
export async function review(app: App, name: string): Promise<void> {
  for (const theme of ["dark", "light"] as const) {
    await app.setSystemTheme(theme);
    if (process.env.SCREENSHOTS) {
      mkdirSync(SCREENSHOTS, { recursive: true });
      await app.page.screenshot({ path: join(SCREENSHOTS, `${name}-${theme}.png`) });
    }
    // Electron cannot open the extra page that axe's usual mode needs.
    const axe = new AxeBuilder({ page: app.page }).setLegacyMode();
    // Only colours differ between the themes.
    if (theme === "dark") axe.withRules("color-contrast");
    else axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
}
