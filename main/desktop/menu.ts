import { Menu, type MenuItemConstructorOptions as Item, type WebContents } from "electron";
import type { Command, DesktopArgs, Role } from "./contract.ts";

const SEPARATOR: Item = { type: "separator" };

/** The menu bar and the menu of the right mouse button. */
export function setMenus(
  page: WebContents,
  { labels, keys, screens, open }: DesktopArgs<"menu">,
  send: (command: Command) => void,
): void {
  const item = (command: Command, enabled = true): Item => ({
    id: command,
    label: labels[command],
    enabled,
    accelerator: keys[command]?.replace("Mod", "CommandOrControl"),
    click: () => send(command),
  });
  const roles = (...names: Role[]): Item[] => names.map((role) => ({ role, label: labels[role] }));
  const mac = process.platform === "darwin";
  const [unlocked, saved] = [open !== "nothing", open === "project"];
  // In a project, the page decides whether a text field or the annotations are meant.
  const retrace = (role: "undo" | "redo"): Item =>
    unlocked ? item(role) : { role, label: labels[role] };
  const editing = roles("cut", "copy", "paste", "selectAll");

  const file: Item[] = [
    ...(["create", "open", "restore", "demo"] as const).map((command) => item(command, !unlocked)),
    SEPARATOR,
    item("importFiles", unlocked),
    item("importFolder", unlocked),
    item("export", unlocked),
    SEPARATOR,
    item("backUp", saved),
    item("passphrase", saved),
    item("lock", unlocked),
    SEPARATOR,
    ...(mac ? roles("close") : [item("settings"), ...roles("quit")]),
  ];
  const edit = [
    retrace("undo"),
    retrace("redo"),
    SEPARATOR,
    ...editing,
    SEPARATOR,
    item("find", unlocked),
  ];
  const view = [
    ...screens.map((screen) => item(screen, unlocked)),
    SEPARATOR,
    ...roles("zoomIn", "zoomOut", "resetZoom", "togglefullscreen"),
  ];
  const application = [
    ...roles("about"),
    item("settings"),
    SEPARATOR,
    ...roles("hide", "hideOthers", "quit"),
  ];
  const menus: Item[] = [
    ...(mac ? [{ label: "Chartmark", submenu: application }] : []),
    { label: labels.file, submenu: file },
    { label: labels.edit, submenu: edit },
    { label: labels.view, submenu: view },
    { label: labels.help, submenu: [item("shortcuts")] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));

  page.removeAllListeners("context-menu");
  page.on("context-menu", (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(editing).popup();
    else if (selectionText) Menu.buildFromTemplate(roles("copy")).popup();
  });
}
