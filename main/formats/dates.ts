/** Which comes first in a date such as 01/02/2024. */
export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The ISO 8601 form under each order. One is missing where that order makes no date of it. */
export type DateReadings = Partial<Record<DateOrder, string>>;

const MONTHS =
  "jan(uar[iy])? feb(ruar[iy])? mar(ch|s)? apr(il)? ma[yj] jun[ei]? jul[yi]? aug(usti?)? sep(t|tember)? o[ck]t(ober)? nov(ember)? dec(ember)?"
    .split(" ")
    .map((name) => new RegExp(`^${name}$`));
const WEEKDAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun|mån|tis|ons|tor|fre|lör|sön)[a-z]*\.?,? )?(?:den )?| ?(?:星期|周)./g;
const TIME =
  /(?:,? (?:at |kl\.? )?|t|:|(?<=日))([上下]午)? ?(\d\d?)[:.时](\d\d)分?(?:[:.]?(\d\d)秒?(?:[.,](\d+))?)? ?([ap]\.?m\.?)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$/;
const DAY_MILLISECONDS = 86_400_000;
/** Excel's day number of 1970-01-01. */
const EXCEL_EPOCH = 25_569;

function two(number: number | string): string {
  return String(number).padStart(2, "0");
}

function calendarDay(year: string, month: number | string, day: string): string | undefined {
  // As POSIX does. A pivot that moved with the clock would read one file in two ways.
  const full = year.length === 4 ? +year : +year + (+year < 69 ? 2000 : 1900);
  if (year.length % 2 === 1 || full < 1800) return undefined;
  const date = new Date(Date.UTC(full, +month - 1, +day));
  const exists = date.getUTCMonth() === +month - 1 && date.getUTCDate() === +day;
  return exists ? `${full}-${two(month)}-${two(day)}` : undefined;
}

function either(iso: string | undefined): DateReadings {
  return { dmy: iso, mdy: iso, ymd: iso };
}

function withMonthName(text: string): DateReadings {
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th|:[ae])\b| of\b/g, "").match(/\d+|\p{L}+/gu);
  const numbers = parts?.filter((part) => /^\d/.test(part)) ?? [];
  const name = parts?.find((part) => !numbers.includes(part)) ?? "";
  const month = MONTHS.findIndex((pattern) => pattern.test(name)) + 1;
  if (parts?.length !== numbers.length + 1 || month === 0 || numbers.length > 2) return {};
  if (numbers.length < 2)
    return /^\d{4}$/.test(numbers[0]) ? either(`${numbers[0]}-${two(month)}`) : {};
  const [day, year] = numbers[0].length === 4 ? numbers.reverse() : numbers;
  return either(calendarDay(year, month, day));
}

function dayOf(text: string): DateReadings {
  const yearFirst =
    /^(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/.月 ] ?(\d\d?) ?[日号.]?$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return either(calendarDay(yearFirst[1], yearFirst[2], yearFirst[3]));
  const month = /^(\d{4})(?:[-/年](0?[1-9]|1[0-2])月?)?$/.exec(text);
  if (month) return either(month[2] ? `${month[1]}-${two(month[2])}` : month[1]);
  const [, first, , second, year] =
    /^(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?| -?)(\d\d?|\d{4})$/.exec(text) ??
    /^(\d\d)()(\d\d)(\d\d)$/.exec(text) ??
    [];
  if (!year) return withMonthName(text);
  // 24-01-02 has the year first in Sweden and China, and last elsewhere.
  const ymd = year.length <= 2 ? calendarDay(first, second, year) : undefined;
  return { dmy: calendarDay(year, second, first), mdy: calendarDay(year, first, second), ymd };
}

function timeOf([, half, hours, minutes, seconds = "00", fraction, latinHalf, zone]: string[]):
  string | undefined {
  const noon = half ?? latinHalf;
  const hour = noon ? (+hours % 12) + (/^[p下]/.test(noon) ? 12 : 0) : +hours;
  if (hour > 23 || +minutes > 59 || +seconds > 60) return undefined;
  const offset = zone
    ?.replace(/^[a-z]+$/, "Z")
    .replace(/^(.\d\d):?(\d\d)?$/, (_, h, m) => `${h}:${m ?? "00"}`);
  const time = `T${two(hour)}:${minutes}:${seconds}${+fraction ? `.${fraction}` : ""}${offset ?? ""}`;
  // Databases give every date a time, and midnight where none is known.
  return time === "T00:00:00" ? "" : time;
}

function fromMilliseconds(since1970: number): string {
  const iso = new Date(Math.round(since1970 / 1000) * 1000).toISOString();
  return iso.slice(0, 19).replace("T00:00:00", "");
}

/** A spreadsheet's count of days as ISO 8601. */
export function fromDayNumber(days: number): string {
  return fromMilliseconds((days - EXCEL_EPOCH) * DAY_MILLISECONDS);
}

export function readDate(written: string): DateReadings {
  if (written.length > 60) return {};
  const text = written.normalize("NFKC").trim().toLowerCase().replaceAll(/\s+/g, " ");
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) return either(fromDayNumber(+text.replace(",", ".")));
  if (/^1\d{9}(?:\d{3})?$/.test(text) && !/^19\d{8}$/.test(text)) {
    return either(fromMilliseconds(+text.padEnd(13, "0")));
  }
  const spaced = text
    .replace(WEEKDAY, "")
    .replace(/^(\d{8})t?(\d\d)(\d\d)(?=(?:\d\d)?(?:$|[z+-]))/, "$1 $2:$3");
  const clock = TIME.exec(spaced);
  const { dmy, mdy, ymd } = dayOf(spaced.slice(0, clock?.index).trim());
  const time = clock ? timeOf(clock) : "";
  const joined = (day?: string): string | undefined =>
    day && time !== undefined && (day.length === 10 || !clock) ? day + time : undefined;
  return { dmy: joined(dmy), mdy: joined(mdy), ymd: joined(ymd) };
}
