import type { Note } from "../text/note.ts";
import type { ByteFile } from "./byte-file.ts";
import { namesFor } from "./column-names.ts";
import { DATE_ORDERS, readDate, type DateOrder, type DateReadings } from "./dates.ts";
import { report, type FindingKind } from "./findings.ts";
import type { FormatOptions } from "./format.ts";

const NO_DATE = { code: "bad-dates", cause: "Dates kept as written, as they could not be read" };
const AMBIGUOUS = {
  code: "ambiguous-dates",
  cause: "Dates kept as written, as either the day or the month may come first (--dates)",
};

/** Gives `patient` and `date` to a note that has them under other names, such as `chartdate`. */
function keyed(note: Note): Note {
  if (!note.meta) return note;
  for (const role of ["patient", "date"] as const) {
    const [name] = role in note.meta ? [role] : namesFor(role, Object.keys(note.meta));
    if (name) note.meta[role] = note.meta[name].trim();
  }
  return note;
}

function meanings(readings: DateReadings, orders: readonly DateOrder[]): string[] {
  return [...new Set(orders.flatMap((order) => readings[order] ?? []))];
}

/**
 * A file's notes with their dates in ISO 8601. Whether the day or the month comes first is settled
 * by the user, or else by the file's other dates; `again` reads it anew to look ahead at them.
 */
export async function* withIsoDates(
  notes: AsyncIterable<Note>,
  again: () => AsyncIterable<Note>,
  file: ByteFile,
  options: FormatOptions,
): AsyncGenerator<Note> {
  let orders: readonly DateOrder[] = options.dates ? [options.dates] : DATE_ORDERS;
  let isRelied = options.dates !== undefined;
  let hasLooked = false;
  let position = 0;
  /** Reads a note's date, and drops the orders that it rules out. */
  const learnFrom = (note: Note): DateReadings | undefined => {
    const written = (options.findsKeys ? keyed(note) : note).meta?.date;
    if (!written) return undefined;
    const readings = readDate(written);
    if (Object.values(readings).some(Boolean)) orders = orders.filter((order) => readings[order]);
    return readings;
  };
  const settle = async (readings: DateReadings, where: string): Promise<string | FindingKind> => {
    const all = meanings(readings, DATE_ORDERS);
    if (all.length === 0) return NO_DATE;
    if (all.length === 1 && (orders.length > 0 || !isRelied)) return all[0];
    if (meanings(readings, orders).length > 1 && !hasLooked) {
      hasLooked = true;
      for await (const note of again()) if (learnFrom(note) && orders.length < 2) break;
    }
    const left = meanings(readings, orders);
    isRelied ||= left.length === 1;
    if (left.length === 1) return left[0];
    if (!options.keeping) return AMBIGUOUS;
    if (left.length > 1) {
      const cause = `The date of ${where} is like 01/02/2024, which may be 1 February or 2 January. Choose the order of day, month and year (--dates dmy).`;
      throw file.error("ambiguous-dates", cause);
    }
    const other = options.dates ? "the one chosen (--dates)" : "that of the dates before it";
    throw file.error(
      "mixed-dates",
      `The order of day and month in the date of ${where} is not ${other}.`,
    );
  };
  for await (const note of notes) {
    const where = `note ${++position}`;
    const readings = learnFrom(note);
    const date = readings && (await settle(readings, where));
    if (typeof date === "string") note.meta!.date = date;
    else if (date) report(file, options, date, 1, where);
    yield note;
  }
}
