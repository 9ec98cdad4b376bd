import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explained } from "../../formats/file-errors.ts";
import { checkOutput, writeWhole } from "../../formats/output-file.ts";
import { createProject, openProject, type Db } from "../../store/connection.ts";
import { beginItem, publishItem } from "../../store/items.ts";
import {
  addWork,
  readWork,
  workedNotes,
  type Label,
  type Work,
} from "../../store/portable-work.ts";
import { readSetting, writeSetting } from "../../store/settings.ts";
import type { Batch } from "../../store/sources.ts";
import { unpackSpans } from "../../text/packed-spans.ts";
import { UserError } from "../../text/user-error.ts";
import type { Host, Report, Target } from "./host.ts";
import { KnownNotes } from "./known-notes.ts";

// A layer file is a project with one layer and its notes, so it has a project's encryption and
// migrations. Its working copy is encrypted too.
const LABEL = "layer-file";
const NOTES_A_CALL = 100;

async function withCopy<Result>(
  open: (path: string) => Db,
  work: (db: Db, path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "chartmark-"));
  const path = join(folder, "layer");
  let db: Db | undefined;
  try {
    return await work((db = open(path)), path);
  } finally {
    db?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function* pages(
  notes: number[],
  read: (some: number[]) => Work[] | Promise<Work[]>,
  report: (fraction: number) => void,
): AsyncGenerator<Work[]> {
  for (let at = 0; at < notes.length; at += NOTES_A_CALL) {
    report(at / notes.length);
    yield await read(notes.slice(at, at + NOTES_A_CALL));
  }
}

export async function sendLayer(
  {
    layer,
    label,
    passphrase,
    path,
    overwrite,
  }: Target & { layer: number; label: Label; passphrase: string },
  host: Host,
  report: Report,
): Promise<{ notes: number }> {
  await checkOutput(path, { overwrite });
  const notes = await host.workedNotes(layer);
  if (notes.length === 0) throw new UserError("no-notes", "The layer has no work in it yet.");
  return withCopy(
    (copy) => createProject(copy, passphrase),
    async (db, copy) => {
      const batch = { source: beginItem(db, "source"), layer: beginItem(db, "layer") };
      const progress = (fraction: number): void => report({ stage: "writing", fraction });
      for await (const work of pages(notes, (some) => host.readWork(layer, some), progress))
        addWork(db, batch, label, work);
      publishItem(db, "source", batch.source, label.name, { digest: "" });
      publishItem(db, "layer", batch.layer, label.name, label.details);
      writeSetting(db, LABEL, { ...label, layer: batch.layer });
      db.close();
      await writeWhole(path, createReadStream(copy), { overwrite });
      return { notes: notes.length };
    },
  );
}

/** The work on this project's own notes, where it has the same texts under other ids. */
async function attached(work: Work[], known: KnownNotes): Promise<Work[]> {
  const rows = await known.rowsOf(work.map(({ note, spans }) => ({ ...note, spans })));
  return work.map(({ note, rejected, done }, i) => {
    const { name, text, spans } = rows[i];
    return {
      note: { ...note, id: name, text },
      spans: unpackSpans(spans!),
      rejected: text === note.text ? rejected : [],
      done,
    };
  });
}

export function receiveLayer(
  { path, passphrase }: { path: string; passphrase: string },
  host: Host,
  report: Report,
): Promise<{ batch: Batch; label: Label; digest: string; added: number }> {
  // Opening a project writes beside it, and this one may be on a read-only stick.
  const open = (copy: string): Db => {
    try {
      copyFileSync(path, copy);
    } catch (error) {
      throw explained(error, path);
    }
    chmodSync(copy, 0o600);
    return openProject(copy, passphrase);
  };
  return withCopy(open, async (db) => {
    const stored = readSetting(db, LABEL) as (Label & { layer: number }) | undefined;
    if (!stored)
      throw new UserError("not-a-layer-file", "This is a whole project, not an annotator's layer.");
    const { layer, ...label } = stored;
    const batch = { source: await host.begin("source"), layer: await host.begin("layer") };
    const digest = createHash("sha256").update(label.name);
    const progress = (fraction: number): void => report({ stage: "reading", fraction });
    const known = new KnownNotes(host, {});
    let added = 0;
    for await (const work of pages(
      workedNotes(db, layer),
      (some) => readWork(db, layer, some),
      progress,
    )) {
      digest.update(JSON.stringify(work));
      added += await host.addWork(batch, label, await attached(work, known));
    }
    return { batch, label, digest: digest.digest("hex"), added };
  });
}
