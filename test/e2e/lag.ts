import type { App } from "./app.ts";

type Handler = (...args: unknown[]) => unknown;

/**
 * Holds up the page's calls, their answers and its events, each by some milliseconds and all in
 * their order, as a busy computer does. What the window shows then trails what is stored.
 */
export async function lag(app: App, least: number, most = least): Promise<void> {
  await app.electron.evaluate(
    ({ BrowserWindow }, [shortest, longest]) => {
      const lane = (): (() => Promise<unknown>) => {
        let last: Promise<unknown> = Promise.resolve();
        return () => {
          const delay = shortest + Math.random() ** 2 * (longest - shortest);
          const passed = new Promise((later) => setTimeout(later, delay));
          return (last = last.then(() => passed));
        };
      };
      const [up, down] = [lane(), lane()];
      const { webContents } = BrowserWindow.getAllWindows()[0];
      // Electron has no public way to wrap a handler.
      const handlers: Map<string, Handler> = Reflect.get(webContents.ipc, "_invokeHandlers");
      const [answer, send] = [handlers.get("call")!, webContents.send.bind(webContents)];
      handlers.set("call", (...args) =>
        up()
          .then(() => answer(...args))
          .finally(down),
      );
      webContents.send = (...args) =>
        void down().then(() => webContents.isDestroyed() || send(...args));
    },
    [least, most],
  );
}
