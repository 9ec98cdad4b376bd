import { Random } from "../../main/learning/random.ts";
import type { AnnotatedNote, Span } from "../../main/text/note.ts";
import { moveSpan } from "../../main/text/spans.ts";
import { CDR, corpus, notesIn } from "./corpora.ts";

const NOTE_BYTES = 1500;
const NOTES_A_PATIENT = 10;
const WARDS = ["medicine", "surgery", "emergency", "geriatrics", "oncology"];

type Sentence = Omit<AnnotatedNote, "id">;

function sentencesOf({ text, spans }: AnnotatedNote): Sentence[] {
  return Array.from(
    text.matchAll(/\S.{19,300}?(?:[.?!](?= |$)|。)/gs),
    ({ 0: sentence, index }) => ({
      text: sentence,
      spans: spans
        .filter(({ start, end }) => start >= index && end <= index + sentence.length)
        .map((span) =>
          moveSpan({ ...span, category: span.category.toLowerCase() }, (at) => at - index),
        ),
    }),
  );
}

const sources = {
  en: async () => [...(await notesIn(CDR.labels[0])), ...(await notesIn(CDR.test))],
  sv: () => notesIn(corpus("swedish/unlabelled.txt"), true),
  zh: () => notesIn(corpus("chinese-unlabelled/clinical.txt"), true),
};

export type Language = keyof typeof sources;

/** Notes of about 1,500 bytes, of sentences drawn at random, with invented metadata. */
export async function* archive(
  count: number,
  languages: Language[],
): AsyncGenerator<AnnotatedNote> {
  const pools = await Array.fromAsync(languages, async (language) =>
    (await sources[language]()).flatMap(sentencesOf),
  );
  const random = new Random(1);
  for (let i = 0; i < count; i++) {
    const pool = pools[i % pools.length];
    const spans: Span[] = [];
    let text = "";
    for (let bytes = 80; bytes < NOTE_BYTES;) {
      const sentence = pool[random.below(pool.length)];
      spans.push(...sentence.spans.map((span) => moveSpan(span, (at) => at + text.length)));
      text += `${sentence.text} `;
      bytes += Buffer.byteLength(sentence.text) + 1;
    }
    const meta = {
      patient: `P${random.below(Math.ceil(count / NOTES_A_PATIENT))}`,
      date: new Date(Date.UTC(2015, 0, 1 + random.below(3650))).toISOString().slice(0, 10),
      ward: WARDS[random.below(WARDS.length)],
    };
    yield { id: `note-${i}`, text, meta, spans };
  }
}
