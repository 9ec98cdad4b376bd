import type { Database } from "better-sqlite3";

/** Migration `i` takes a project from version `i` to `i + 1`. A released one never changes. */
const MIGRATIONS = [
  `
  -- Sources, layers, term lists, models, embeddings and checkpoints. Each is filled while hidden
  -- and appears when its flag is set. Ids are never reused, so a stale one cannot name another.
  CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    published INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT '',
    created TEXT NOT NULL DEFAULT '',
    size INTEGER NOT NULL DEFAULT 0,
    details TEXT NOT NULL DEFAULT '{}'
  ) STRICT;

  -- Kept narrow, so that listing and counting never decrypt text.
  CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    origin INTEGER NOT NULL,
    identity INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_identity ON notes (identity);

  CREATE TABLE texts (
    note INTEGER PRIMARY KEY, name TEXT NOT NULL, meta TEXT, text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE source_notes (
    source INTEGER NOT NULL, note INTEGER NOT NULL, PRIMARY KEY (source, note)
  ) STRICT, WITHOUT ROWID;

  -- A row means that the layer covers the note. "trained": its model learned from this note.
  CREATE TABLE annotations (
    layer INTEGER NOT NULL,
    note INTEGER NOT NULL,
    count INTEGER NOT NULL,
    trained INTEGER NOT NULL,
    spans BLOB NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX annotations_by_layer ON annotations (layer, note);

  -- A note that a person is to annotate, with the spans so far. Rows are in the order of work.
  -- While it is marked done, the same spans are in annotations.
  CREATE TABLE drafts (layer INTEGER NOT NULL, note INTEGER NOT NULL, spans BLOB NOT NULL) STRICT;
  CREATE UNIQUE INDEX drafts_by_note ON drafts (note, layer);
  CREATE INDEX drafts_by_layer ON drafts (layer);

  CREATE TABLE category_counts (
    item INTEGER NOT NULL, category TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (item, category)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE terms (
    list INTEGER NOT NULL, folded TEXT NOT NULL, term TEXT NOT NULL, category TEXT NOT NULL,
    PRIMARY KEY (list, folded, term, category)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE chunks (
    item INTEGER NOT NULL, position INTEGER NOT NULL, bytes BLOB NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX chunks_by_item ON chunks (item, position);
  `,
];

export const VERSION = MIGRATIONS.length;
/** "CMRK", which tells a project from any other SQLite file. */
export const APPLICATION_ID = 0x434d524b;

export function migrate(db: Database, from: number): void {
  if (from === VERSION) return;
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from)) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${VERSION}`);
  })();
}
