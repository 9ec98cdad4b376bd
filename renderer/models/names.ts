import type { Device } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";

export function deviceName({ provider, fallback }: Device): string {
  const name = t.device.providers[provider];
  return fallback ? t.device.fellBack(name, t.device.fallbacks[fallback]) : name;
}

/** "learningRate" becomes "Learning rate". */
export function settingName(key: string): string {
  const words = key.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words[0].toUpperCase() + words.slice(1);
}
