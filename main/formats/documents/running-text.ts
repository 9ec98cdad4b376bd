import type { ByteFile } from "../byte-file.ts";
import { checkNoteLength } from "../format.ts";

/** Gathers a document's text: a line for each paragraph or table row, and tabs between cells. */
export class RunningText {
  readonly #file: ByteFile;
  #text = "";
  /** What will part the text so far from any that follows. */
  #pending = "";
  #inLine = false;
  #endsInNumber = false;

  constructor(file: ByteFile) {
    this.#file = file;
  }

  /** Whether the paragraph or cell has text yet. */
  get inLine(): boolean {
    return this.#inLine;
  }

  /** A raised number after a digit gets a caret, or 10⁹ would become 109. */
  add(given: string, raised = false): void {
    if (given === "") return;
    const text = raised && this.#endsInNumber && /^[-−]?\d/.test(given) ? `^${given}` : given;
    this.#endsInNumber = !raised && /\d/.test(text.at(-1)!);
    this.#text += this.#pending + text;
    this.#pending = "";
    this.#inLine = !text.endsWith("\n");
    checkNoteLength(this.#file, this.#text.length);
  }

  addCheckbox(ticked: boolean): void {
    this.add(ticked ? "☒" : "☐");
  }

  #end(separator: string, replaced = ""): void {
    if (this.#pending !== replaced) this.#text += this.#pending;
    this.#pending = separator;
    this.#inLine = this.#endsInNumber = false;
    checkNoteLength(this.#file, this.#text.length);
  }

  endParagraph(): void {
    this.#end("\n");
  }

  /** An empty first cell must not take the line break before its row for its own paragraph's. */
  startRow(): void {
    if (this.#pending === "\n") this.#end("");
  }

  endCell(): void {
    this.#end("\t", "\n");
  }

  endRow(): void {
    this.#end("\n", "\t");
  }

  toString(): string {
    return this.#text;
  }
}
