import type { Term } from "../text/note.ts";
import type { Db } from "./connection.ts";
import { addCounts, categoriesOf, getItem, nameItem, tally, type Item } from "./items.ts";
import type { Page, TermEdit, TermList, TermQuery } from "./records.ts";

/** About 20 ms of writing. */
export const TERMS_A_WRITE = 2000;

/** SQLite folds only ASCII. */
function fold(term: string): string {
  return term.normalize("NFKC").toLowerCase();
}

export function termListOf(db: Db, { id, name, created }: Item<"termList">): TermList {
  return { id, name, created, categories: categoriesOf(db, id) };
}

function change(db: Db, sql: string, list: number, terms: Term[], sign: 1 | -1): void {
  const statement = db.prepare(sql);
  const counts = new Map<string, number>();
  db.transaction(() => {
    for (const { term, category } of terms) {
      tally(counts, category, sign * statement.run(list, fold(term), term, category).changes);
    }
    addCounts(db, list, counts);
  })();
}

export function addTerms(db: Db, list: number, terms: Term[]): void {
  change(db, "INSERT OR IGNORE INTO terms VALUES (?, ?, ?, ?)", list, terms, 1);
}

export function editTermList(db: Db, { id, name, remove, add }: TermEdit): TermList {
  getItem(db, "termList", id);
  const sql = "DELETE FROM terms WHERE list = ? AND folded = ? AND term = ? AND category = ?";
  db.transaction(() => {
    if (name) nameItem(db, "termList", id, name);
    change(db, sql, id, remove, -1);
    addTerms(db, id, add);
  })();
  return termListOf(db, getItem(db, "termList", id));
}

export function readTerms(
  db: Db,
  { id, query = "", category, offset, limit }: TermQuery,
): Page<Term> {
  getItem(db, "termList", id);
  const from = `FROM terms WHERE list = @id AND instr(folded, @query)
    AND (@category IS NULL OR category = @category)`;
  const values = { id, query: fold(query.trim()), category: category ?? null, offset, limit };
  const page = `SELECT term, category ${from} ORDER BY folded, term, category LIMIT @limit OFFSET @offset`;
  return {
    total: db.prepare<object, number>(`SELECT count(*) ${from}`).pluck().get(values)!,
    items: db.prepare<object, Term>(page).all(values),
  };
}

/** The next stretch of a list, for a job that reads it all; empty at the end. */
export function termsAfter(db: Db, list: number, last: Term = { term: "", category: "" }): Term[] {
  getItem(db, "termList", list);
  const query = `SELECT term, category FROM terms WHERE list = ? AND (folded, term, category) > (?, ?, ?)
    ORDER BY folded, term, category LIMIT 10000`;
  return db.prepare<unknown[], Term>(query).all(list, fold(last.term), last.term, last.category);
}
