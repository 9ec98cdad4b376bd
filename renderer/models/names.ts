import type { Device } from "../../main/api/types.ts";
import { locale } from "../locale/language.ts";
import { t } from "../locale/messages.ts";

export function deviceName({ provider, fallback }: Device): string {
  const name = t.device.providers[provider];
  return fallback ? t.device.fellBack(name, t.device.fallbacks[fallback]) : name;
}

/** In whole minutes, or in hours from 100 minutes on. */
export function duration(seconds: number): string {
  const [unit, amount] =
    seconds < 6000 ? ["minute", Math.ceil(seconds / 60)] : ["hour", seconds / 3600];
  const style = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(locale, style).format(amount);
}
