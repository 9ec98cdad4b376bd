import type { Range } from "../../text/note.ts";
import { isFields, type Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import { NESTED_METADATA } from "./left-out.ts";
import type { Tell } from "./marks.ts";

// Other tools leave out, or set to null, whatever is empty. These read any such value as empty.

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectsOf(value: unknown): Fields[] {
  return listOf(value).filter(isFields);
}

export function stringOf(value: unknown): string {
  return typeof value === "object" || value === undefined ? "" : String(value as string);
}

/** NaN unless it is a number, bare or quoted, so that a missing offset is not read as 0. */
export function offsetOf(value: unknown): number {
  const digits = stringOf(value).trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export function rangeFrom(start: unknown, end: unknown): Range {
  return { start: offsetOf(start), end: offsetOf(end) };
}

/** The plain values among these fields and in their `meta`, but for the format's own. */
export function metaOf(fields: Fields, own: string[], tell: Tell): [string, string][] {
  const { meta, ...rest } = fields;
  const others = Object.entries(isFields(meta) ? rest : fields).filter(
    ([key]) => !own.includes(key),
  );
  return [...others, ...Object.entries(fieldsOf(meta))].flatMap(([key, value]) => {
    if (typeof value !== "object") return [[key, stringOf(value)]];
    if (Object.keys(value ?? {}).length > 0) tell(NESTED_METADATA);
    return [];
  });
}

/** Whether a file is JSON with a key like this in its head. Quotes within a text are escaped. */
export function hasKey(file: TextFile, key: RegExp): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(file.head) && key.test(file.head);
}
