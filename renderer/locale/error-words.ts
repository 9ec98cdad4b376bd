import { language } from "./language.ts";
import { errors as sv } from "./sv/errors.ts";
import { errors as zh } from "./zh/errors.ts";

/**
 * The API speaks English. A code that has one meaning is translated. Another gets a summary, and
 * the English after it keeps the file, the line and the cause.
 */
export function errorWords(code: string, message: string): string {
  if (language === "en") return message;
  const words = { sv, zh }[language];
  const whole: Record<string, string> = words.whole;
  const summaries: Record<string, string> = words.summaries;
  return whole[code] ?? (summaries[code] ? words.withCause(summaries[code], message) : message);
}
