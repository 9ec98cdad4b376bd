import type { Range } from "../text/note.ts";
import type { Db } from "./connection.ts";
import { IN_PUBLISHED_LAYERS, readText } from "./notes.ts";
import { countSpans } from "../text/packed-spans.ts";
import type { NoteSummary } from "./records.ts";
import { sql } from "./statements.ts";

const EXCERPT_CHARACTERS = 200;

/** A slice that leaves no half of a surrogate pair at either end. */
export function excerptOf(text: string, start: number, end = start + EXCERPT_CHARACTERS): string {
  const whole = (at: number): number => (text.codePointAt(at - 1)! > 0xffff ? at - 1 : at);
  return text.slice(whole(Math.max(0, start)), whole(end));
}

export function summaryOf(
  db: Db,
  id: number,
  hitIn: (text: string) => Range | undefined,
  context: number,
): NoteSummary {
  const { name, text, meta } = readText(db, id)!;
  const layers = sql<NoteSummary["layers"][0]>(
    db,
    `SELECT layer, count AS spans FROM annotations WHERE ${IN_PUBLISHED_LAYERS} AND note = ?`,
  ).all(id);
  const started = sql<{ layer: number; spans: Uint8Array; rejected: unknown }>(
    db,
    `SELECT layer, spans, rejected FROM drafts WHERE note = ? AND +${IN_PUBLISHED_LAYERS}`,
  )
    .all(id)
    .filter(
      ({ layer, spans, rejected }) =>
        (countSpans(spans) > 0 || rejected) && !layers.some((it) => it.layer === layer),
    )
    .map(({ layer, spans }) => ({ layer, spans: countSpans(spans) }));
  const summary = { id, name, meta, layers, started };
  const hit = hitIn(text);
  if (!hit) return { ...summary, excerpt: excerptOf(text, 0) };
  const before = (hit.start > context ? "…" : "") + excerptOf(text, hit.start - context, hit.start);
  const excerpt = before + excerptOf(text, hit.start);
  const end = Math.min(excerpt.length, before.length + hit.end - hit.start);
  return { ...summary, excerpt, hit: { start: before.length, end } };
}
