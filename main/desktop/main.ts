import { app, Menu } from "electron";
import { startApi } from "../api/start.ts";
import { hardenApp } from "./hardening.ts";
import { Offers } from "./offers.ts";
import { StoredPreferences } from "./preferences.ts";
import { openWindow } from "./window.ts";

hardenApp();
// The page sets the menu, in its own language.
Menu.setApplicationMenu(null);
const api = startApi();
const preferences = new StoredPreferences(
  app.getPath("userData"),
  app.getPreferredSystemLanguages(),
);
// Chromium's own words, such as "Please fill in this field", can be chosen only now.
if (preferences.language !== preferences.systemLanguage) {
  app.commandLine.appendSwitch("lang", preferences.language.replace("zh", "zh-CN"));
}
const offers = new Offers(process.argv);
// On macOS a double-clicked file comes as an event, the first before the app is ready.
app.on("open-file", (event, path) => {
  event.preventDefault();
  offers.add(path);
});

// On macOS too: a project must not stay unlocked with no window to show it.
app.on("window-all-closed", () => app.quit());
app.once("will-quit", (event) => {
  event.preventDefault();
  void api.close().finally(() => app.exit());
});

// Electron becomes ready only after this module has run, so a top-level await would hang.
void app.whenReady().then(() => openWindow(api, preferences, offers));
