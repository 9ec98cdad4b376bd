import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { MenuItem } from "electron";
import { _electron, type ElectronApplication, type Locator, type Page } from "playwright-core";
import type { Args, CallName, Reply, Result } from "../../main/api/types.ts";
import type { Language } from "../../main/desktop/contract.ts";
import { electronFlags } from "../../scripts/electron.ts";
import { root } from "../../scripts/run.ts";
import { hasDisplay } from "../../scripts/system.ts";

/** Why the window cannot be driven on this machine, if it cannot. In CI it must be. */
export function missingForWindow(): string | undefined {
  if (process.env.CI) return undefined;
  if (!process.env.CHARTMARK_ELECTRON) return "needs Electron: run it with npm test";
  return hasDisplay() ? undefined : "needs a display, or Xvfb";
}

/** The real app, driven as a user would: by roles and names, with only the system's dialogs faked. */
export class App {
  readonly electron: ElectronApplication;
  readonly page: Page;
  /** What the page threw or logged as an error. */
  readonly faults: string[] = [];

  private constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron;
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
  }

  /** Chromium's own files go into `folder`. Starts the checkout, unless a packaged app is given. */
  static async launch(folder: string, packaged?: string, extra: string[] = []): Promise<App> {
    const electron = await _electron.launch({
      executablePath: packaged ?? process.env.CHARTMARK_ELECTRON,
      args: [
        ...(packaged ? [] : [root]),
        ...electronFlags,
        `--user-data-dir=${join(folder, "profile")}`,
        ...extra,
      ],
      colorScheme: null,
    });
    const app = new App(electron, await electron.firstWindow());
    await app.resize(1280, 720);
    await app.button("Try the demo").waitFor();
    return app;
  }

  close(): Promise<void> {
    return this.electron.close();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
  }

  async setSystemTheme(theme: "light" | "dark"): Promise<void> {
    await this.electron.evaluate(({ nativeTheme }, to) => (nativeTheme.themeSource = to), theme);
    await this.page.waitForFunction(`matchMedia("(prefers-color-scheme: ${theme})").matches`);
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  /** The button whose name begins so. */
  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name: new RegExp(`^${RegExp.escape(name)}`) });
  }

  async choose(
    label: string,
    option: string | RegExp,
    within: Page | Locator = this.page,
  ): Promise<void> {
    const select = within.getByRole("combobox", { name: label, exact: true });
    const value = await select.getByRole("option", { name: option }).first().getAttribute("value");
    await select.selectOption({ value: value! });
  }

  /** Presses the open dialog's button, and waits for the dialog to go. */
  async submit(action: string): Promise<void> {
    await this.dialog.getByRole("button", { name: action, exact: true }).click();
    await this.dialog.waitFor({ state: "detached" });
  }

  async go(screen: string): Promise<void> {
    await this.button(screen, this.page.getByRole("navigation", { name: "Screens" })).click();
  }

  /** Calls the API as the page does, to arrange what a test is not about. */
  async call<Name extends CallName>(name: Name, args: Args<Name>): Promise<Result<Name>> {
    const request = `chartmark.call(${JSON.stringify(name)}, ${JSON.stringify(args)})`;
    const reply: Reply<Result<Name>> = JSON.parse(await this.page.evaluate(request));
    if ("failure" in reply) throw new Error(reply.failure.message);
    return reply.value;
  }

  /** Changes the window's language, which loads the page again. */
  async speak(language: Language): Promise<void> {
    await this.page.evaluate(`void chartmark.call("preferences", { language: "${language}" })`);
    await this.page.locator(`html[lang="${language}"] main`).waitFor();
  }

  /** Returns once the page has heard, since the keys that follow reach it by another way. */
  async menu(command: string): Promise<void> {
    const mark = `heard ${randomUUID()}`;
    await this.page.evaluate(`{
      const stop = chartmark.subscribe(({ type }) => type === "command" && (stop(), console.debug("${mark}")));
    }`);
    await Promise.all([
      this.page.waitForEvent("console", (line) => line.text() === mark),
      this.electron.evaluate(async ({ Menu }, id) => {
        // The page enables the items a moment after it shows a project.
        const item = (): MenuItem | null | undefined =>
          Menu.getApplicationMenu()?.getMenuItemById(id);
        while (!item()?.enabled) await new Promise((later) => setTimeout(later, 10));
        item()!.click();
      }, command),
    ]);
  }

  /** What the user will answer in the system's next dialog. */
  async willPick(...paths: string[]): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
    }, paths);
  }

  async drop(...files: string[]): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
    }
    await browser.detach();
  }

  /** Waits for the notice that some work has ended, and dismisses it. Throws if it failed. */
  async outcome(expected: RegExp, timeout = 60_000): Promise<string> {
    const notice = this.page.getByRole("status").locator("> *").filter({ hasText: expected });
    await notice.or(this.page.getByRole("alert")).first().waitFor({ timeout });
    const [text] = await notice.allInnerTexts();
    if (text === undefined) throw new Error(await this.page.getByRole("alert").first().innerText());
    await this.button("Dismiss", notice).dispatchEvent("click");
    return text.trim();
  }

  /** A table's cells, row by row. */
  async rows(name: string | RegExp): Promise<string[][]> {
    const table = this.page.getByRole("table", { name });
    await table.waitFor();
    const rows = await table.getByRole("row").allInnerTexts();
    return rows.slice(1).map((row) => row.split("\t").map((cell) => cell.trim()));
  }
}
