import { z } from "zod";
import type { ApiEvent } from "../api/types.ts";

const SCREENS = [
  "notes",
  "entities",
  "patients",
  "teach",
  "annotators",
  "audit",
  "models",
  "evaluate",
  "terms",
  "embeddings",
] as const;
const ACTIONS = [
  "create",
  "open",
  "restore",
  "demo",
  "importFiles",
  "importFolder",
  "export",
  "backUp",
  "passphrase",
  "lock",
  "settings",
  "undo",
  "redo",
  "find",
  "shortcuts",
] as const;
/** Menu items that the system carries out. */
const ROLES = [
  "cut",
  "copy",
  "paste",
  "selectAll",
  "zoomIn",
  "zoomOut",
  "resetZoom",
  "togglefullscreen",
  "close",
  "quit",
  "about",
  "hide",
  "hideOthers",
] as const;
export type Screen = (typeof SCREENS)[number];
export type Command = Screen | (typeof ACTIONS)[number];
export type Role = (typeof ROLES)[number];

export const LANGUAGES = ["en", "sv", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What is remembered on this computer, outside any project. It holds nothing about patients. */
export const preferences = z.object({
  language: z.enum([...LANGUAGES, "system"]),
  /** 0 is never. */
  idleMinutes: z.int().min(0).max(1440),
  /** The name last given on unlocking. */
  annotator: z.string().max(200),
});
export type Preferences = z.infer<typeof preferences>;

const label = z.string().max(200);
const filter = z.strictObject({ name: label, extensions: z.array(z.string().regex(/^\w+$/)) });

/** What the page may ask of the desktop. It sends the words, so that one catalogue holds them. */
export const desktopCalls = {
  open: z.strictObject({
    title: label,
    pick: z.enum(["file", "files", "folder"]),
    filter: filter.optional(),
  }),
  /** Without a filter, it names a folder. */
  save: z.strictObject({ title: label, name: z.string().max(1000), filter: filter.optional() }),
  pdf: z.strictObject({ html: z.string() }),
  /** Changes those given. A new language loads the page again. */
  preferences: preferences.partial(),
  /** The project file that the system asked the app to open. It is given once. */
  offered: z.strictObject({}),
  menu: z.strictObject({
    labels: z.record(
      z.enum([...SCREENS, ...ACTIONS, ...ROLES, "file", "edit", "view", "help"]),
      label,
    ),
    /** Such as "Mod+Shift+I", where Mod is Ctrl or ⌘. */
    keys: z.partialRecord(z.enum([...SCREENS, ...ACTIONS]), z.string().regex(/^[\w+,]{1,20}$/)),
    screens: z.array(z.enum(SCREENS)),
    open: z.enum(["nothing", "demo", "project"]),
  }),
};

export type DesktopCall = keyof typeof desktopCalls;
export type DesktopArgs<Name extends DesktopCall> = z.infer<(typeof desktopCalls)[Name]>;

export interface DesktopResults {
  /** Empty if the user cancelled. */
  open: string[];
  save: string | undefined;
  /** In base 64. */
  pdf: string;
  preferences: Preferences;
  offered: string | undefined;
  menu: void;
}

export type WindowEvent =
  ApiEvent | { type: "command"; command: Command } | { type: "dropped"; paths: string[] };

/** All that the page can reach. A name is one of the API's calls or one of the desktop's. */
export interface Bridge {
  /** Gives a `Reply` as JSON, since the bridge copies objects one property at a time. */
  call: (name: string, args: unknown) => Promise<string>;
  subscribe: (listener: (event: WindowEvent) => void) => () => void;
}
