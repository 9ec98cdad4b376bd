import type { Locator } from "playwright-core";
import type { App } from "./app.ts";

/** The Notes screen, for the tests and for the benchmark. Its selectors hold in every language. */
export class Reading {
  readonly app: App;
  readonly note: Locator;
  readonly search: Locator;
  readonly rows: Locator;

  constructor(app: App) {
    this.app = app;
    this.note = app.page.getByRole("article");
    this.search = app.page.getByRole("searchbox");
    this.rows = app.page.getByRole("listbox").getByRole("option");
  }

  /** With no pause between them. */
  async press(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.app.page.keyboard.press(key);
  }

  async opened(name: string): Promise<void> {
    await this.note.getByRole("heading", { name, exact: true }).waitFor();
  }

  /** The table of spans, a row as "mention category details". */
  async spans(): Promise<string[]> {
    const rows = await this.app.page.locator("article + div tbody tr").allInnerTexts();
    return rows.map((row) => row.replaceAll(/\s+/g, " ").trim());
  }

  names(): Promise<string[]> {
    return this.rows.locator("bdi").allInnerTexts();
  }

  /** The text that is painted as a hit of the search, or as selected. */
  painted(name: "hit" | "cursor"): Promise<string[]> {
    return this.app.page.evaluate(`[...CSS.highlights.get("${name}")].map((painted) => {
      const range = new Range();
      range.setStart(painted.startContainer, painted.startOffset);
      range.setEnd(painted.endContainer, painted.endOffset);
      return range.toString();
    })`);
  }

  /** Just inside the first and last character of some text in the note. */
  ends(text: string): Promise<{ x: number; y: number }[]> {
    return this.app.page.evaluate(`(() => {
      const root = document.querySelector("article [lang]");
      const start = root.textContent.indexOf(${JSON.stringify(text)});
      return [start, start + ${text.length - 1}].map((offset, last) => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        while (offset >= walker.nextNode().length) offset -= walker.currentNode.length;
        const range = new Range();
        range.setStart(walker.currentNode, offset);
        range.setEnd(walker.currentNode, offset + 1);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        return { x: last ? right - 1 : left + 1, y: (top + bottom) / 2 };
      });
    })()`);
  }

  async drag(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    const { mouse } = this.app.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  }

  async select(text: string): Promise<void> {
    const [from, to] = await this.ends(text);
    await this.drag(from, to);
  }

  async click(text: string): Promise<void> {
    const [from, to] = await this.ends(text);
    await this.app.page.mouse.click((from.x + to.x) / 2, from.y);
  }
}
