import { language } from "./language.ts";
import { settings as sv } from "./sv/settings.ts";
import { settings as zh } from "./zh/settings.ts";

/** A recipe's setting, whose English words are its key ("learningRate") and its description. */
export function settingWords(key: string, description = ""): { label: string; hint: string } {
  const spaced = key.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const words: Record<"labels" | "hints", Record<string, string>> | undefined = {
    en: undefined,
    sv,
    zh,
  }[language];
  return {
    label: words?.labels[key] ?? spaced[0].toUpperCase() + spaced.slice(1),
    hint: words?.hints[description] ?? description,
  };
}
