import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { app, protocol, session } from "electron";
import type { IpcMainEvent, IpcMainInvokeEvent, Session, WebPreferences } from "electron";

// https://www.electronjs.org/docs/latest/tutorial/security, and no way out to a network.
const SCHEME = "chartmark";
const ORIGIN = `${SCHEME}://app/`;
export const PAGE = `${ORIGIN}index.html`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const SANDBOXED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  webgl: false,
};

function restrict(target: Session): void {
  // The spell checker downloads a dictionary for each of its languages, even when it is off.
  target.setSpellCheckerLanguages([]);
  target.setSpellCheckerEnabled(false);
  target.setPermissionCheckHandler(() => false);
  target.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  target.setDevicePermissionHandler(() => false);
  target.on("will-download", (event) => event.preventDefault());
  target.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(ORIGIN) }),
  );
}

/** Must run before the app is ready. */
export function hardenApp(): void {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  app.commandLine.appendSwitch("no-proxy-server");
  app.commandLine.appendSwitch("host-resolver-rules", "MAP * ~NOTFOUND");
  app.commandLine.appendSwitch("disable-background-networking");
  app.commandLine.appendSwitch("disable-component-update");
  app.commandLine.appendSwitch("disable-breakpad");
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  app.on("session-created", restrict);
  app.on("web-contents-created", (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
    contents.on("will-frame-navigate", (event) => event.preventDefault());
    contents.on("will-attach-webview", (event) => event.preventDefault());
    // WebRTC's own sockets are not subject to the content policy.
    contents.setWebRTCIPHandlingPolicy("disable_non_proxied_udp");
  });
}

/** For a sandboxed page that is served the files of one folder, and stores nothing on disk. */
export async function hardenedPreferences(
  folder: string,
  language: () => string,
): Promise<WebPreferences> {
  const files = await readdir(folder);
  // A partition without the prefix "persist:" lives in memory.
  const memory = session.fromPartition("window", { cache: false });
  memory.protocol.handle(SCHEME, async ({ url }) => {
    const file = files.find((name) => url === ORIGIN + name);
    if (!file) return new Response(null, { status: 404 });
    const headers = {
      "content-type": MEDIA_TYPES[extname(file)],
      "content-security-policy": POLICY,
      "x-content-type-options": "nosniff",
    };
    const bytes = await readFile(join(folder, file));
    const body =
      url === PAGE ? bytes.toString().replace('lang="en"', `lang="${language()}"`) : bytes;
    return new Response(body, { headers });
  });
  return { ...SANDBOXED, session: memory, devTools: !app.isPackaged };
}

/** For a page that is only printed: it is served from memory, and can run and load nothing. */
export function printingPreferences(html: string): WebPreferences {
  const memory = session.fromPartition(`print-${randomUUID()}`, { cache: false });
  const headers = {
    "content-type": MEDIA_TYPES[".html"],
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
  };
  memory.protocol.handle(SCHEME, () => new Response(html, { headers }));
  return { ...SANDBOXED, session: memory, javascript: false, devTools: false };
}

export function isFromPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && senderFrame.url === PAGE;
}
