import { locale } from "./language.ts";

function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = new Intl.NumberFormat(locale, options);
  return (value) => format.format(value);
}

export const count = formatter({});
export const percent = formatter({ style: "percent" });
export const ratio = formatter({ minimumFractionDigits: 3, maximumFractionDigits: 3 });
export const signed = formatter({
  minimumFractionDigits: 3,
  maximumFractionDigits: 3,
  signDisplay: "exceptZero",
});
export const significant = formatter({ maximumSignificantDigits: 3 });

export function fileSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
  return formatter({ style: "unit", unit, maximumSignificantDigits: 3 })(size);
}

export function dateTime(iso: string): string {
  return new Date(iso).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
}
