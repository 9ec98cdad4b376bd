import type { Way } from "./words.ts";

/** Commands of one key, each as `aria-keyshortcuts` spells it. */
export const KEYS = {
  accept: "A",
  remove: "X",
  category: "C",
  part: "F",
  markAll: "M",
  negated: "N",
  possible: "P",
  historical: "H",
  other: "O",
  wholeWords: "W",
  span: "Space",
  hit: "G",
  next: "J",
  previous: "K",
  finish: "Enter",
  find: "/",
  clear: "Escape",
} as const;
type Command = keyof typeof KEYS;

/** The first ten categories have the digits, in the keyboard's order. */
export const CATEGORY_KEYS = "1234567890".split("");

const ALIASES: Record<string, string> = {
  " ": "Space",
  Delete: KEYS.remove,
  Backspace: KEYS.remove,
};
const ARROWS: Record<string, ["word" | "line", Way] | undefined> = {
  ArrowLeft: ["word", -1],
  ArrowRight: ["word", 1],
  ArrowUp: ["line", -1],
  ArrowDown: ["line", 1],
};
/** These go on while the key is held. An edit never does. */
const REPEATED: Command[] = ["span", "hit", "next", "previous"];
/** Chromium's code for a key that an input method has taken. */
const INPUT_METHOD = 229;

export type Keystroke =
  | { command: Command | "word" | "line" | "start" | "end"; way: Way }
  | { command: "mark"; index: number; also: boolean };

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD;
}

/** What a key means to the reader, unless it is meant for a field, a button or an input method. */
export function keystrokeOf(event: KeyboardEvent): Keystroke | undefined {
  const { key, code, shiftKey, altKey, repeat } = event;
  const target = event.target as Element;
  if (event.defaultPrevented || isComposing(event)) return undefined;
  if (target.closest("input:not([type=checkbox]), select, dialog, [popover]")) return undefined;

  const arrow = ARROWS[key];
  if (arrow) {
    const [unit, way] = arrow;
    return { command: unit === "line" ? unit : altKey ? "start" : shiftKey ? "end" : unit, way };
  }
  if (event.ctrlKey || event.metaKey || altKey) return undefined;
  if ((key === "Enter" || key === " ") && target.closest("button, input")) return undefined;

  const name = (ALIASES[key] ?? key).toLowerCase();
  const command = (Object.keys(KEYS) as Command[]).find((it) => KEYS[it].toLowerCase() === name);
  if (command) {
    return repeat && !REPEATED.includes(command) ? undefined : { command, way: shiftKey ? -1 : 1 };
  }
  // By the key's place, since Shift makes another character of a digit.
  const index = CATEGORY_KEYS.indexOf(code.replace(/^(Digit|Numpad)/, ""));
  return index < 0 || repeat ? undefined : { command: "mark", index, also: shiftKey };
}
