import { expect, test } from "vitest";
import { readDate } from "../../main/formats/dates.ts";
import { fileWith, notesAt } from "./files.ts";

const meanings = (text) => [...new Set(Object.values(readDate(text)).filter(Boolean))];

test.each([
  "2024-03-17",
  "2024/3/17",
  "2024.03.17",
  "20240317",
  "2024年3月17日",
  "２０２４年３月１７日 星期日",
  "17/03/2024",
  "3/17/2024",
  "3/17/24",
  "17.3.2024",
  "17-03-2024",
  "17/3 2024",
  "17 March 2024",
  "17th of March, 2024",
  "March 17, 2024",
  "Sunday, Mar. 17, 2024",
  "17-MAR-24",
  "17MAR2024",
  "söndag den 17 mars 2024",
  "45368",
  "1710633600000",
  "2024-03-17 00:00:00.000",
  "3/17/2024 12:00:00 AM",
])("%s is 2024-03-17", (text) => {
  expect(meanings(text)).toEqual(["2024-03-17"]);
});

test.each([
  ["2024-03-17 14:05", "2024-03-17T14:05:00"],
  ["3/17/2024 2:05 PM", "2024-03-17T14:05:00"],
  ["17 mars 2024 kl. 14.05", "2024-03-17T14:05:00"],
  ["2024年3月17日下午2:05", "2024-03-17T14:05:00"],
  ["20240317140500", "2024-03-17T14:05:00"],
  ["2024-03-17T14:05:09.25+0100", "2024-03-17T14:05:09.25+01:00"],
  ["Sun, 17 Mar 2024 14:05:00 GMT", "2024-03-17T14:05:00Z"],
  ["March 2024", "2024-03"],
])("%s is %s", (text, iso) => {
  expect(meanings(text)).toEqual([iso]);
});

test.each(["2023-02-29", "13/13/2024", "2024-03-17 25:00", "last spring", "7"])(
  "%s is no date",
  (text) => {
    expect(meanings(text)).toEqual([]);
  },
);

const datesOf = async (dates, options = {}) => {
  const rows = dates.map((date) => `Ingen feber.,${date}\n`).join("");
  const notes = await notesAt(fileWith("a.csv", `text,date\n${rows}`), {
    keeping: true,
    ...options,
  });
  return notes.map(({ meta }) => meta!.date);
};

test("a date far down the file settles the order of those before it", async () => {
  const dates = await datesOf([...Array(5000).fill("01/02/2024"), "13/02/2024"]);
  expect([dates.length, dates[0]]).toEqual([5001, "2024-02-01"]);
  expect(await datesOf(["01/02/2024", "02/13/2024"])).toEqual(["2024-01-02", "2024-02-13"]);
  expect(await datesOf(["24-01-02", "99-12-30"])).toEqual(["2024-01-02", "1999-12-30"]);
});

test("the order is never guessed", async () => {
  await expect(datesOf(["2024-01-05", "01/02/2024"])).rejects.toThrow(/note 2 .*--dates/);
  for (const date of ["24/03/17", "240317"]) {
    await expect(datesOf([date])).rejects.toMatchObject({ code: "ambiguous-dates" });
    expect(await datesOf([date], { dates: "ymd" })).toEqual(["2024-03-17"]);
  }
  expect(await datesOf(["01/02/2024"], { dates: "mdy" })).toEqual(["2024-01-02"]);
  await expect(datesOf(["13/02/2024"], { dates: "mdy" })).rejects.toMatchObject({
    code: "mixed-dates",
  });
  await expect(datesOf(["13/02/2024", "01/02/2024", "02/13/2024"])).rejects.toMatchObject({
    code: "mixed-dates",
  });
});

test("what cannot be read, or need not be, stays as written and is reported", async () => {
  const codes: string[] = [];
  const options = { keeping: false, warn: ({ code }) => codes.push(code) };
  expect(await datesOf(["soon", "01/02/2024"], options)).toEqual(["soon", "01/02/2024"]);
  expect(codes).toEqual(["bad-dates", "ambiguous-dates"]);
});
