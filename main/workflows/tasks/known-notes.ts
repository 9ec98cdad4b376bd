import { crc32 } from "node:zlib";
import { shortKey } from "../../store/note-keys.ts";
import type { StoredNote } from "../../store/notes.ts";
import { noteRow, type NoteRow } from "../../store/sources.ts";
import { alignSpans } from "../../text/alignment.ts";
import type { Note } from "../../text/note.ts";
import type { Duplicates } from "../results.ts";
import type { Host } from "./host.ts";
import { storedNotes } from "./stored.ts";

type Meta = Note["meta"];

/** The project's notes that have one text, and that no note of this import has taken. */
interface Copies {
  free: Set<StoredNote>;
  byName: Map<string, StoredNote>;
}

/** Hashes of the patient and the day, each 0 where it is not known. */
type Whose = [patient: number, day: number];

function whoseOf(patient?: string | null, date?: string | null): Whose {
  const day = /^\d{4}-\d\d-\d\d/.exec(date ?? "")?.[0] ?? "";
  return [crc32(patient?.trim() ?? "") | 0, crc32(day) | 0];
}

/** One text is two notes if it was written of two patients, or on two days. */
function conflicts(known: Whose | undefined, meta: Meta): boolean {
  return whoseOf(meta?.patient, meta?.date).some((own, i) => own && known?.[i] && own !== known[i]);
}

/**
 * Tells the notes of an import from each other and from the project's. Annotations of a text that
 * the project has go to that note, also under another id or with other white space.
 */
export class KnownNotes {
  readonly counts: Duplicates = { repeated: 0, copies: 0, known: 0, attached: 0, knownText: 0 };
  readonly #host: Host;
  readonly #options: { separate?: boolean; counting?: boolean };
  /** The project's notes by their identity, and by their text. */
  #project?: { identities: Map<number, number>; texts: Map<number, number[]> };
  readonly #copies = new Map<number, Copies>();
  readonly #owners = new Map<number, Whose>();
  readonly #taken = new Set<number>();
  /** By the identities met so far: a hash of patient and date, and any note that it went to. */
  readonly #met = new Map<number, number>();
  readonly #wentTo = new Map<number, number>();
  readonly #metTexts = new Set<number>();

  /** Without `counting`, only `counts.repeated` and `counts.attached` are complete. */
  constructor(host: Host, options: { separate?: boolean; counting?: boolean }) {
    this.#host = host;
    this.#options = options;
  }

  async #load(): Promise<void> {
    const { identities, texts } = (this.#project = { identities: new Map(), texts: new Map() });
    for (let page, last = 0; (page = await this.#host.noteKeys(last)).length > 0;) {
      for (const [id, identity, text, patient, date] of page) {
        if (patient || date) this.#owners.set(identity, whoseOf(patient, date));
        identities.set(identity, (last = id));
        if (!texts.get(text)?.push(id)) texts.set(text, [id]);
      }
    }
  }

  /** An id that is used again for the same text, but of another patient or day, gets a suffix. */
  #meet(note: Note): { row: NoteRow; isFirst: boolean } {
    const row = noteRow(note);
    const whose = crc32(`${note.meta?.patient}\0${note.meta?.date}`) | 0;
    const identity = shortKey(row.identity);
    const earlier = this.#met.get(identity);
    if ((earlier ?? whose) !== whose || conflicts(this.#owners.get(identity), note.meta)) {
      // The same at each import, and too short to tell who the patient is.
      return this.#meet({ ...note, id: `${note.id}#${(whose & 0xfff).toString(16)}` });
    }
    if (earlier === undefined) this.#met.set(identity, whose);
    else this.counts.repeated++;
    return { row, isFirst: earlier === undefined };
  }

  #take(note: Note, text: number, read: Map<number, StoredNote>): StoredNote | undefined {
    const ids = this.#project!.texts.get(text)!;
    let copies = this.#copies.get(text);
    if (!copies) {
      const all = ids.map((id) => read.get(id)!);
      copies = { free: new Set(all), byName: new Map(all.map((each) => [each.name, each])) };
      if (ids.length > 1) this.#copies.set(text, copies);
    }
    const fits = (each: StoredNote): boolean => {
      if (this.#taken.has(each.id)) copies.free.delete(each);
      return (
        copies.free.has(each) && !conflicts(whoseOf(each.meta?.patient, each.meta?.date), note.meta)
      );
    };
    const namesake = copies.byName.get(note.id);
    return namesake && fits(namesake) ? namesake : copies.free.values().find(fits);
  }

  /** The rows to store for the next notes of the import. */
  async rowsOf(notes: Note[]): Promise<NoteRow[]> {
    const { separate, counting } = this.#options;
    if (!this.#project) await this.#load();
    const { identities, texts } = this.#project!;
    const met = notes.map((note) => this.#meet(note));
    const rows = met.map(({ row }) => row);

    const seeking: number[] = [];
    const wanted = new Set<number>();
    for (const [i, { row, isFirst }] of met.entries()) {
      const [identity, text] = [shortKey(row.identity), shortKey(row.fingerprint)];
      const same = identities.get(identity);
      if (same) this.#taken.add(same);
      else if (row.spans && !separate && texts.has(text)) {
        seeking.push(i);
        if (this.#wentTo.has(identity)) wanted.add(this.#wentTo.get(identity)!);
        if (!this.#copies.has(text)) for (const id of texts.get(text)!) wanted.add(id);
      }
      if (!isFirst || !counting) continue;
      if (same) this.counts.known++;
      else if (texts.has(text)) this.counts.knownText++;
      else if (this.#metTexts.has(text)) this.counts.copies++;
      else this.#metTexts.add(text);
    }
    if (seeking.length === 0) return rows;

    const stored = await Array.fromAsync(storedNotes(this.#host, [...wanted]));
    const read = new Map(stored.map((each) => [each.id, each]));
    for (const i of seeking) {
      const identity = shortKey(rows[i].identity);
      const home = met[i].isFirst
        ? this.#take(notes[i], shortKey(rows[i].fingerprint), read)
        : read.get(this.#wentTo.get(identity)!);
      const spans = home && alignSpans({ ...notes[i], spans: notes[i].spans! }, home.text);
      if (!spans) continue;
      rows[i] = noteRow({ id: home.name, text: home.text, spans });
      if (!met[i].isFirst) continue;
      read.set(home.id, home);
      this.#taken.add(home.id);
      this.#wentTo.set(identity, home.id);
      this.counts.attached++;
      if (counting) this.counts.knownText--;
    }
    return rows;
  }
}
