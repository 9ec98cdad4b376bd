import type { Command } from "../../main/desktop/contract.ts";
import { t } from "../locale/messages.ts";
import { subscribe } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";
import { SCREEN_NAMES } from "./screens.ts";

export const IS_MAC = navigator.userAgent.includes("Macintosh");

/** The menu's keys. Mod is Ctrl, or ⌘ on macOS. */
export const KEYS: Partial<Record<Command, string>> = {
  create: "Mod+N",
  open: "Mod+O",
  importFiles: "Mod+I",
  importFolder: "Mod+Shift+I",
  export: "Mod+E",
  backUp: "Mod+B",
  lock: "Mod+L",
  settings: "Mod+,",
  undo: "Mod+Z",
  redo: navigator.userAgent.includes("Windows") ? "Mod+Y" : "Mod+Shift+Z",
  find: "Mod+F",
  shortcuts: "F1",
  // Mod+0 resets the zoom, as everywhere.
  ...Object.fromEntries(
    SCREEN_NAMES.slice(0, 9).map((screen, index) => [screen, `Mod+${index + 1}`]),
  ),
};

export function commandName(command: Command): string {
  return t.menu[command].replace("…", "");
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Obeys the menu until the function returned is called. A dialog is modal to the menu too. */
export function obey(actions: Partial<Record<Command, () => unknown>>): () => void {
  return subscribe((event) => {
    if (event.type !== "command") return;
    const { command } = event;
    const action = actions[command];
    if (!action) return;
    if (isDialogOpen() && (command === "undo" || command === "redo")) document.execCommand(command);
    else if (!isDialogOpen() || command === "lock") void notices.attempt(async () => action());
  });
}
