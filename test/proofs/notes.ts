import { writeFileSync } from "node:fs";
import { bracketLines } from "../e2e/synthetic.ts";
import type { Room } from "./room.ts";
import { IN_NAME, IN_NOTE } from "./search.ts";

export const PASSPHRASE = "correct horse";
export const NEW_PASSPHRASE = "battery staple";

/** Writes a file with a marker in its name, and gives its path. */
export function input(room: Room, name: string, content: string | Uint8Array): string {
  const path = room.at("inputs", `${IN_NAME}-${name}`);
  writeFileSync(path, content);
  return path;
}

/** Bracket markup, a note a line. The marker is an entity, so that models and indexes hold it. */
export const markedGold = (count: number, seed: number): string =>
  bracketLines(count, seed).replaceAll("eksem", IN_NOTE);

/** Sound notes, so that some are stored before the line that fails. */
export function brokenNotes(): string {
  const note = (id: number): string => JSON.stringify({ id, text: `${id} har ${IN_NOTE}.` });
  return [...Array.from({ length: 3000 }, (_, id) => note(id)), `{"text": "${IN_NOTE}`, ""].join(
    "\n",
  );
}
