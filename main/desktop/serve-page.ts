import type { BrowserWindow } from "electron";
import type { Api } from "../api/types.ts";
import { replyOf, valueOf } from "../jobs/failure.ts";
import { desktopCalls, type WindowEvent } from "./contract.ts";
import { askToOpen, askToSave } from "./dialogs.ts";
import { isFromPage } from "./hardening.ts";
import { setMenu } from "./menu.ts";
import { pdfOf } from "./pdf.ts";
import { PickedPaths } from "./picked-paths.ts";
import type { StoredPreferences } from "./preferences.ts";

/** The main process's end of the bridge in preload/. */
export function servePage(window: BrowserWindow, api: Api, preferences: StoredPreferences): void {
  const { webContents } = window;
  const picked = new PickedPaths();
  const send = (event: WindowEvent): void => {
    if (!webContents.isDestroyed()) webContents.send("event", event);
  };

  async function answer(name: unknown, args: unknown): Promise<unknown> {
    switch (name) {
      case "open": {
        const paths = await askToOpen(window, desktopCalls.open.parse(args));
        picked.allow("read", paths);
        return paths;
      }
      case "save": {
        const path = await askToSave(window, desktopCalls.save.parse(args));
        if (path) picked.allow("write", [path]);
        return path;
      }
      case "pdf":
        return pdfOf(desktopCalls.pdf.parse(args).html);
      case "preferences": {
        const { language } = preferences;
        await preferences.change(desktopCalls.preferences.parse(args));
        if (preferences.language !== language) webContents.reload();
        return preferences.current;
      }
      case "menu":
        return setMenu(desktopCalls.menu.parse(args), (command) =>
          send({ type: "command", command }),
        );
      default:
        picked.admit(name, args);
        return valueOf(await api.dispatch(name, args));
    }
  }

  webContents.ipc.handle("call", async (event, name, args) =>
    isFromPage(event) ? JSON.stringify(await replyOf(() => answer(name, args))) : undefined,
  );
  webContents.ipc.on("dropped", (event, paths: string[]) => {
    if (!isFromPage(event)) return;
    picked.allow("read", paths);
    send({ type: "dropped", paths });
  });
  window.once("closed", api.subscribe(send));
}
