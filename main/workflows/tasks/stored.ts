import { decodeModel, type Model } from "../../learning/model-file.ts";
import { CHUNK_BYTES, joinChunks } from "../../store/chunks.ts";
import type { ItemKind } from "../../store/items.ts";
import type { StoredNote, Wanted } from "../../store/notes.ts";
import { unpackSpans } from "../../text/packed-spans.ts";
import type { ModelId } from "../../store/records.ts";
import type { AnnotatedNote, Term } from "../../text/note.ts";
import { bundledModelPath, readModelBytes } from "../model-files.ts";
import type { Host } from "./host.ts";

const IDS_A_CALL = 1000;

/** Streams notes from the project with the given layers' spans, one page ahead of the reader. */
export async function* storedNotes(
  host: Host,
  ids: number[],
  wanted: Wanted = {},
  onProgress?: (done: { notes: number; fraction: number }) => void,
): AsyncGenerator<StoredNote> {
  const pageAt = (at: number): Promise<StoredNote[]> => {
    const page = host.readNotes(ids.slice(at, at + IDS_A_CALL), wanted);
    page.catch(() => {});
    return page;
  };
  let next = pageAt(0);
  for (let done = 0; done < ids.length;) {
    const page = await next;
    next = pageAt((done += page.length));
    yield* page;
    onProgress?.({ notes: done, fraction: done / ids.length });
  }
}

/** The note with the spans of the first layer asked for, which must cover it. */
export function annotated({ name, text, meta, layers }: StoredNote): AnnotatedNote {
  return { id: name, text, meta, spans: unpackSpans(layers[0]!.spans) };
}

export async function storedTerms(host: Host, list: number): Promise<Term[]> {
  const pages: Term[][] = [];
  for (let page; (page = await host.termsAfter(list, pages.at(-1)?.at(-1))).length > 0;) {
    pages.push(page);
  }
  return pages.flat();
}

/** Returns the hidden item that holds the bytes. */
export async function storeBytes(host: Host, kind: ItemKind, bytes: Uint8Array): Promise<number> {
  const item = await host.begin(kind);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    await host.addChunk(item, at / CHUNK_BYTES, bytes.subarray(at, at + CHUNK_BYTES));
  }
  return item;
}

export function storedBytes(host: Host, kind: ItemKind, item: number): Promise<Uint8Array> {
  return joinChunks((position) => host.readChunk(kind, item, position));
}

export async function modelBytes(host: Host, id: ModelId): Promise<Uint8Array> {
  return typeof id === "string"
    ? readModelBytes(bundledModelPath(id))
    : storedBytes(host, "model", id);
}

export async function storedModel(host: Host, id: ModelId): Promise<Model> {
  return decodeModel(await modelBytes(host, id));
}
