import { Menu, type MenuItemConstructorOptions as Item } from "electron";
import { SCREENS, type Command, type DesktopArgs } from "./contract.ts";

const SEPARATOR: Item = { type: "separator" };
export const EDITING: Item[] = [
  { role: "cut" },
  { role: "copy" },
  { role: "paste" },
  { role: "selectAll" },
];

export function setMenu(
  { labels, unlocked }: DesktopArgs<"menu">,
  send: (command: Command) => void,
): void {
  const item = (command: Command, enabled: boolean, keys?: string): Item => ({
    id: command,
    label: labels[command],
    enabled,
    accelerator: keys && `CommandOrControl+${keys}`,
    click: () => send(command),
  });
  const mac = process.platform === "darwin";
  const file: Item[] = [
    item("create", !unlocked, "N"),
    item("open", !unlocked, "O"),
    item("demo", !unlocked),
    SEPARATOR,
    item("importFiles", unlocked, "I"),
    item("importFolder", unlocked, "Shift+I"),
    item("export", unlocked, "E"),
    SEPARATOR,
    item("lock", unlocked, "L"),
    { role: mac ? "close" : "quit" },
  ];
  const view: Item[] = [
    ...SCREENS.map((screen, index) => item(screen, unlocked, `${(index + 1) % 10}`)),
    SEPARATOR,
    { role: "zoomIn" },
    { role: "zoomOut" },
    { role: "resetZoom" },
    { role: "togglefullscreen" },
  ];
  const menus: Item[] = [
    { label: labels.file, submenu: file },
    { label: labels.edit, submenu: [{ role: "undo" }, { role: "redo" }, SEPARATOR, ...EDITING] },
    { label: labels.view, submenu: view },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(mac ? [{ role: "appMenu" }, ...menus] : menus));
}
