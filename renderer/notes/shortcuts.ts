import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
import { KEYS } from "../annotate/keys.ts";
import { t } from "../locale/messages.ts";

interface Section {
  title: string;
  /** `keys` are alternatives, and "Mod" stands for Ctrl or ⌘. */
  shortcuts: { keys: string[]; label: string }[];
}

export function readerShortcuts(): Section[] {
  const words = t.readerKeys;
  const section = (title: string, rows: [label: string, ...keys: string[]][]): Section => ({
    title,
    shortcuts: rows.map(([label, ...keys]) => ({ label, keys })),
  });
  return [
    section(words.moving, [
      [words.find, KEYS.find],
      [words.hit, KEYS.hit, `Shift+${KEYS.hit}`],
      [words.note, KEYS.next, KEYS.previous],
      [words.span, KEYS.span, `Shift+${KEYS.span}`],
      [words.word, "←", "→", "↑", "↓"],
      [words.end, "Shift+←", "Shift+→"],
      [words.start, "Alt+←", "Alt+→"],
      [words.wholeWords, KEYS.wholeWords],
      [words.clear, "Esc"],
    ]),
    section(words.correcting, [
      [words.mark, "1…9", "0"],
      [words.also, "Shift+1…9"],
      [words.category, KEYS.category],
      [words.accept, KEYS.accept],
      [words.remove, KEYS.remove, "Delete"],
      [
        words.qualify(QUALIFIERS.map((name) => t.qualifiers[name])),
        ...QUALIFIERS.map((name) => KEYS[name]),
      ],
      [words.part, KEYS.part],
      [words.markAll, KEYS.markAll],
      [words.finish, KEYS.finish],
    ]),
  ];
}
