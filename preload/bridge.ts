import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Bridge, WindowEvent } from "../main/desktop/contract.ts";

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke("call", name, args),
  subscribe(listener) {
    const forward = (_sender: unknown, event: WindowEvent): void => listener(event);
    ipcRenderer.on("event", forward);
    return () => void ipcRenderer.off("event", forward);
  },
};
contextBridge.exposeInMainWorld("chartmark", bridge);

// Drops are read here, out of the page's reach, so that only the user's own can grant a path.
window.addEventListener("drop", (event) => {
  if (!event.isTrusted) return;
  const files = [...(event.dataTransfer?.files ?? [])];
  const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean);
  if (paths.length === 0) return;
  event.preventDefault();
  ipcRenderer.send("dropped", paths);
});
