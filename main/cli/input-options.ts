import { Option, type Command } from "commander";
import { DATE_ORDERS, type DateOrder } from "../formats/dates.ts";
import type { ReadOptions } from "../formats/read.ts";
import { repeated } from "./options.ts";

export interface InputOptions {
  from?: string;
  encoding?: string;
  unit?: "sentence" | "file";
  lines?: boolean;
  textColumn?: string[];
  idColumn?: string;
  patientColumn?: string;
  dateColumn?: string;
  header?: boolean;
  sheet?: string;
  dates?: DateOrder;
  layers?: string[];
  skipBad?: boolean;
}

export function commaList(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean),
  ];
}

export function withInput(command: Command): Command {
  return command
    .optionsGroup("Reading:")
    .option("--from <format>", "the input's format, instead of recognising it")
    .option("--encoding <name>", "such as windows-1252 or gb18030 (default: utf-8)")
    .addOption(
      new Option("--unit <unit>", "what a note is in CoNLL without document marks").choices([
        "sentence",
        "file",
      ]),
    )
    .option("--lines", "take each line of a text file as a note")
    .option(
      "--text-column <name>",
      "a table's column of text, by name or number (repeatable)",
      repeated,
    )
    .option("--id-column <name>", `its column of note ids; "" is none`)
    .option("--patient-column <name>", "its column of patients")
    .option("--date-column <name>", "its column of dates")
    .option("--header", "a table has a header (default: as its first rows suggest)")
    .option("--no-header", "a table's first row is a note")
    .option("--sheet <name>", "the sheet of a workbook")
    .addOption(
      new Option("--dates <order>", "the order in dates such as 01/02/2024").choices(DATE_ORDERS),
    )
    .option(
      "--layers <a,b>",
      "which of a file's annotation layers or annotators to read",
      commaList,
    )
    .option("--skip-bad", "name the files that cannot be read, and read the rest")
    .optionsGroup("Options:");
}

/** The options that the file commands and `project import` pass on alike. */
export function readingOf(
  options: InputOptions,
): Pick<ReadOptions, "encoding" | "lines" | "columns" | "header" | "sheet" | "dates" | "layers"> {
  const { encoding, lines, header, sheet, dates, layers } = options;
  const { textColumn: text, idColumn: id, patientColumn: patient, dateColumn: date } = options;
  return { encoding, lines, header, sheet, dates, layers, columns: { text, id, patient, date } };
}
