import { join } from "node:path";
import { app, BrowserWindow, nativeTheme } from "electron";
import type { Api } from "../api/types.ts";
import { lockWhenAway } from "./auto-lock.ts";
import { hardenedPreferences, PAGE } from "./hardening.ts";
import type { Offers } from "./offers.ts";
import type { StoredPreferences } from "./preferences.ts";
import { servePage } from "./serve-page.ts";

export async function openWindow(
  api: Api,
  preferences: StoredPreferences,
  offers: Offers,
): Promise<void> {
  const dist = join(app.getAppPath(), "dist");
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 1000,
    minHeight: 600,
    icon: join(app.getAppPath(), "resources", "icon.png"),
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#12171c" : "#f5f7f9",
    webPreferences: {
      ...(await hardenedPreferences(join(dist, "renderer"), () => preferences.language)),
      preload: join(dist, "preload", "bridge.cjs"),
    },
  });
  const { webContents } = window;
  servePage(window, api, preferences, offers);
  lockWhenAway(window, api, preferences);
  // The project and its jobs live in other processes, so a fresh page picks them up again.
  webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason === "crashed" || reason === "oom") webContents.reload();
  });
  await window.loadURL(PAGE);
}
