import { dialog, type BrowserWindow, type OpenDialogOptions } from "electron";
import type { DesktopArgs } from "./contract.ts";

// Windows and Linux cannot offer files and folders in one dialog.
const PICKS: Record<DesktopArgs<"open">["pick"], Required<OpenDialogOptions>["properties"]> = {
  file: ["openFile"],
  files: ["openFile", "multiSelections"],
  folder: ["openDirectory"],
};

export async function askToOpen(
  window: BrowserWindow,
  { title, pick, filter }: DesktopArgs<"open">,
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters: filter && [filter, { name: "*", extensions: ["*"] }],
    properties: [...PICKS[pick], "dontAddToRecent"],
  });
  return filePaths;
}

export async function askToSave(
  window: BrowserWindow,
  { title, name, filter }: DesktopArgs<"save">,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: `${name.replaceAll(/[\\/:*?"<>|]/g, "-")}${filter ? `.${filter.extensions[0]}` : ""}`,
    filters: filter && [filter],
    properties: ["createDirectory", "showOverwriteConfirmation", "dontAddToRecent"],
  });
  return canceled ? undefined : filePath;
}
