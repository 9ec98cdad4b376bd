import type { Language } from "../../main/desktop/contract.ts";

/** The page is served with its language set, and is loaded again when that changes. */
export const language = document.documentElement.lang as Language;

/** With the user's region where it has this language, so that 4 January is not January 4. */
export const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  sv: "Svenska",
  zh: "中文",
};
