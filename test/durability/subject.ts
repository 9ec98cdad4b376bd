import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../main/learning/random.ts";
import { openProject } from "../../main/store/connection.ts";
import type { Span } from "../../main/text/note.ts";
import type { UserError } from "../../main/text/user-error.ts";
import { Ledger } from "./ledger.ts";
import { Server, type Build } from "./server.ts";

const NOTES = 1500;
const EDITED = 20;
const WORDS = ["fever", "cough", "asthma", "aspirin", "insulin", "rash", "anaemia"];

/** Synthetic notes with a span each. The edits mark parts of the first word. */
export function notesFile(path: string, batch: string): string {
  const lines = Array.from({ length: NOTES }, (_, i) => {
    const word = WORDS[i % WORDS.length];
    const text = `Consultation: ${word} at visit ${batch} ${i}. Seen on the ward round, and to be seen again in a week.`;
    return JSON.stringify({
      id: `${batch}-${i}`,
      text,
      label: [[14, 14 + word.length, "finding"]],
    });
  });
  writeFileSync(path, lines.join("\n"));
  return path;
}

const describe = (spans: Span[]): string =>
  spans.map(({ start, end, category }) => `${start} ${end} ${category}`).join();

/** A project under test, with all that it has been promised to hold. */
export class Subject {
  readonly path: string;
  /** Where the project and its backups are, and where the test's own files are. */
  readonly disk: string;
  readonly scratch: string;
  readonly random: Random;
  readonly edits = new Ledger("");
  /** Whether a source, layer, model or backup of this name exists. */
  readonly things = new Ledger(false);
  readonly passphrase = new Ledger("passphrase 0");
  /** Each backup's. */
  readonly backupPassphrases = new Map<string, string>();
  server!: Server;
  base!: { source: number; gold: number; model: number | string; notes: number[] };
  readonly #build: Build;
  #names = 0;

  constructor(build: Build, disk: string, scratch: string, seed: number) {
    [this.#build, this.disk, this.scratch] = [build, disk, scratch];
    this.path = join(disk, "ward.chartmark");
    this.random = new Random(seed);
  }

  get currentPassphrase(): string {
    return this.passphrase.possible("passphrase")[0];
  }

  newName(kind: string): string {
    return `${kind} ${++this.#names}`;
  }

  async create(): Promise<void> {
    const { call } = (this.server = new Server(this.#build));
    await call("project.create", { path: this.path, passphrase: this.currentPassphrase });
    const paths = [notesFile(join(this.scratch, "base.jsonl"), "base")];
    const { source } = await call("sources.import", { paths });
    const [{ id: gold }] = await call("layers.list", {});
    const { id: model } = await call("models.train", { recipe: "dictionary", gold, name: "base" });
    const { items } = await call("notes.list", { limit: EDITED });
    this.base = { source: source.id, gold, model, notes: items.map(({ id }) => id) };
  }

  /** Replaces the span of a note at random. */
  async edit(random: Random): Promise<void> {
    const { call } = this.server;
    const note = this.base.notes[random.below(EDITED)];
    const start = random.below(11);
    const add = [
      { start, end: start + 1 + random.below(12 - start), category: WORDS[random.below(3)] },
    ];
    const { spans: remove } = await call("drafts.read", { note });
    this.edits.found(`${note}`, describe(remove));
    await this.edits.write(`${note}`, describe(add), () =>
      call("drafts.edit", { note, remove, add }),
    );
  }

  /** On a copy, so that it is the program under test that first meets what a kill left. */
  #passphraseIfIntact(file: string, candidates: string[]): string {
    const copy = join(this.scratch, "copy");
    for (const ending of ["", "-wal"]) {
      rmSync(copy + ending, { force: true });
      if (existsSync(file + ending)) copyFileSync(file + ending, copy + ending);
    }
    for (const passphrase of candidates) {
      try {
        const db = openProject(copy, passphrase);
        const verdict = db.pragma("integrity_check", { simple: true });
        db.close();
        assert.equal(verdict, "ok");
        return passphrase;
      } catch (error) {
        if ((error as UserError).code !== "wrong-passphrase") throw error;
      }
    }
    throw new Error(`${file} opens with none of its possible passphrases`);
  }

  /** Starts afresh, and throws unless the project is whole and holds all that was acknowledged. */
  async reopenAndCheck(): Promise<void> {
    await this.server.close();
    const { call } = (this.server = new Server(this.#build));
    const passphrase = this.#passphraseIfIntact(this.path, this.passphrase.possible("passphrase"));
    this.passphrase.found("passphrase", passphrase);
    await call("project.open", { path: this.path, passphrase });
    for (const note of this.base.notes) {
      this.edits.found(`${note}`, describe((await call("drafts.read", { note })).spans));
    }

    const sources = await call("sources.list", {});
    const layers = (await call("layers.list", {})).filter(({ kind }) => kind !== "annotator");
    const models = await call("models.list", {});
    const backups = readdirSync(this.disk).filter((name) => name.endsWith(".cbackup"));
    for (const { name, notes } of [...sources, ...layers])
      assert.equal(notes, NOTES, `${name} is not whole`);
    for (const { name, categories } of layers) {
      assert(
        categories.some(({ count }) => count >= NOTES),
        `${name} lacks spans`,
      );
    }
    assert.equal(layers.filter(({ kind }) => kind === "gold").length, sources.length);
    assert.equal((await call("notes.list", { limit: 1 })).total, sources.length * NOTES);
    for (const name of backups) {
      this.#passphraseIfIntact(join(this.disk, name), [this.backupPassphrases.get(name)!]);
    }
    const names = [...[...sources, ...layers, ...models].map(({ name }) => name), ...backups];
    for (const name of this.things.keys()) this.things.found(name, names.includes(name));
    assert(!existsSync(`${this.path}.rekey.partial`), "a copy of the project was left");
  }
}
