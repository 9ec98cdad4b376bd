import { powerMonitor, type BrowserWindow } from "electron";
import type { Api } from "../api/types.ts";
import type { StoredPreferences } from "./preferences.ts";

const POLL_MS = 1000;

/** Locks the project when the window has been left alone, the screen locks or the computer sleeps. */
export function lockWhenAway(
  window: BrowserWindow,
  api: Api,
  preferences: StoredPreferences,
): void {
  let used = Date.now();
  window.webContents.on("input-event", () => (used = Date.now()));

  async function lock(): Promise<void> {
    // The demo has no passphrase to come back with.
    if ((await api.call("project.current", {}))?.path) await api.call("project.lock", {});
  }
  const away = (): void => void lock().catch(() => {});

  const timer = setInterval(() => {
    const { idleMinutes } = preferences.current;
    const idle = idleMinutes > 0 && Date.now() - used > idleMinutes * 60_000;
    // Linux has no event for a locked screen.
    if (idle || powerMonitor.getSystemIdleState(1) === "locked") away();
  }, POLL_MS);
  powerMonitor.on("lock-screen", away).on("suspend", away);
  window.once("closed", () => {
    clearInterval(timer);
    powerMonitor.off("lock-screen", away).off("suspend", away);
  });
}
