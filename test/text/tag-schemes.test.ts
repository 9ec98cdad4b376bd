import { expect, test } from "vitest";
import { SCHEME_NAMES, spansToTags, tagsToSpans } from "../../main/text/tag-schemes.ts";
import { tokenize } from "../../main/text/tokens.ts";
import oracle from "../oracles/scoring.json" with { type: "json" };
import { marked } from "./marked.ts";

const { text, spans } = marked("[a b c](X) [d](X) e [f](X) [g h](Y)");
const TAGS = {
  IOB2: "B-X I-X I-X B-X O B-X B-Y I-Y",
  IOB1: "I-X I-X I-X B-X O I-X I-Y I-Y",
  BIOES: "B-X I-X E-X S-X O S-X B-Y E-Y",
  BILOU: "B-X I-X L-X U-X O U-X B-Y L-Y",
  BMES: "B-X M-X E-X S-X O S-X B-Y E-Y",
};

test.each(SCHEME_NAMES)("%s goes both ways", (scheme) => {
  expect(spansToTags(spans, tokenize(text), scheme).join(" ")).toBe(TAGS[scheme]);
  expect(tagsToSpans(TAGS[scheme].split(" "), tokenize(text))).toEqual(spans);
});

test("ill-formed sequences give the entities that seqeval finds", () => {
  for (const { gold, entities } of oracle.seqeval) {
    const tags = gold.split("|")[0].split(" ");
    const indices = tags.map((_, i) => i);
    const found = tagsToSpans(tags, { starts: indices, ends: indices });
    expect(found.map((span) => `${span.category}:${span.start}:${span.end}`).join(" ")).toBe(
      entities,
    );
  }
});
