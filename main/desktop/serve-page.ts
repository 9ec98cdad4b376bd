import type { BrowserWindow } from "electron";
import type { Api } from "../api/types.ts";
import { replyOf, valueOf } from "../jobs/failure.ts";
import { isSameFile } from "../workflows/drafts.ts";
import { desktopCalls, type WindowEvent } from "./contract.ts";
import { askToOpen, askToSave } from "./dialogs.ts";
import { isFromPage } from "./hardening.ts";
import { setMenus } from "./menu.ts";
import type { Offers } from "./offers.ts";
import { pdfOf } from "./pdf.ts";
import { PickedPaths } from "./picked-paths.ts";
import type { StoredPreferences } from "./preferences.ts";

/** The main process's end of the bridge in preload/. */
export function servePage(
  window: BrowserWindow,
  api: Api,
  preferences: StoredPreferences,
  offers: Offers,
): void {
  const { webContents } = window;
  let picked = new PickedPaths();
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
      case "offered": {
        const path = offers.take();
        if (path) picked.allow("read", [path]);
        return path;
      }
      case "menu":
        return setMenus(webContents, desktopCalls.menu.parse(args), (command) =>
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
  offers.listen(async (path) => {
    const open = await api.call("project.current", {});
    if (!open) webContents.reload();
    else if (isSameFile(path, open.path ?? "")) offers.take();
    else await api.call("project.lock", {});
  });
  const unsubscribe = api.subscribe((event) => {
    if (event.type !== "locked") return send(event);
    picked = new PickedPaths();
    if (event.path) picked.allow("read", [event.path]);
    // A fresh page holds nothing of the project, whatever the old one had kept.
    if (!webContents.isDestroyed()) webContents.reload();
  });
  window.once("closed", unsubscribe);
}
