import type { Database } from "better-sqlite3";
import { deriveFacts } from "./facts.ts";
import { indexLayers } from "./layers.ts";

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
  `
  -- "revision" rises with each change of what an item holds. "counted": see mentions.
  ALTER TABLE items ADD revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE items ADD counted INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE notes ADD patient TEXT;
  ALTER TABLE notes ADD date TEXT;

  -- In millionths: one less the lowest confidence among the spans.
  ALTER TABLE annotations ADD doubt INTEGER;
  CREATE INDEX annotations_by_doubt ON annotations (layer, note, doubt) WHERE doubt IS NOT NULL;

  -- From here on any person's layer has drafts: for work that is not done or has rejections.
  ALTER TABLE drafts ADD rejected BLOB;

  -- Which of a block's 1,024 notes have a span of a category with these qualifiers.
  CREATE TABLE kinds (
    layer INTEGER NOT NULL, block INTEGER NOT NULL, category TEXT NOT NULL,
    qualifiers INTEGER NOT NULL, notes BLOB NOT NULL,
    PRIMARY KEY (layer, block, category, qualifiers)
  ) STRICT, WITHOUT ROWID;

  -- Right for a layer once it is "counted".
  CREATE TABLE mentions (
    layer INTEGER NOT NULL, folded TEXT NOT NULL, category TEXT NOT NULL, mention TEXT NOT NULL,
    total INTEGER NOT NULL, affirmed INTEGER NOT NULL, negated INTEGER NOT NULL,
    possible INTEGER NOT NULL, historical INTEGER NOT NULL, other INTEGER NOT NULL,
    PRIMARY KEY (layer, folded, category)
  ) STRICT, WITHOUT ROWID;

  -- The search index. A segment is a run of notes; its shards have the ids first * 256 + shard.
  CREATE TABLE segments (first INTEGER PRIMARY KEY, last INTEGER NOT NULL) STRICT;
  CREATE TABLE shards (id INTEGER PRIMARY KEY, postings BLOB NOT NULL) STRICT;

  CREATE TABLE audit (
    id INTEGER PRIMARY KEY, time TEXT NOT NULL, annotator TEXT NOT NULL, action TEXT NOT NULL,
    event TEXT NOT NULL
  ) STRICT;

  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  `,
];

export const VERSION = MIGRATIONS.length;
/** "CMRK", which tells a project from any other SQLite file. */
export const APPLICATION_ID = 0x434d524b;

export function migrate(db: Database, from: number): void {
  if (from === VERSION) return;
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from)) db.exec(migration);
    if (from < 2) for (const derive of [deriveFacts, indexLayers]) derive(db);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${VERSION}`);
  })();
}
