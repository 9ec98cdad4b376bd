import { flatten } from "../../text/spans.ts";
import type { Span } from "../../text/note.ts";
import { print } from "../output.ts";
import { printEvaluation } from "../scores.ts";
import { withApi } from "./session.ts";

function marked(text: string, spans: Span[]): string {
  let done = 0;
  let result = "";
  for (const { start, end, category } of flatten(spans)) {
    result += `${text.slice(done, start)}[${text.slice(start, end)}](${category})`;
    done = end;
  }
  return result + text.slice(done);
}

export function demo(): Promise<void> {
  return withApi(async ({ call }) => {
    await call("project.demo", {});
    await print(
      "These notes are synthetic and their gold is model-labelled, so the scores only show the steps.\n",
    );
    const layers = await call("layers.list", {});
    for (const source of await call("sources.list", {})) {
      const layer = layers.find((each) => each.kind === "model" && each.source === source.id)!.id;
      const { items } = await call("notes.list", { source: source.id, limit: 1 });
      const note = await call("notes.read", { id: items[0].id });
      const { spans } = note.layers.find((each) => each.layer === layer)!;
      await print(
        `\n${source.name}: the first of ${source.notes} notes, as tagged\n\n${marked(note.text, spans)}\n\n`,
      );
      await printEvaluation(
        await call("scores.evaluate", { gold: source.layer!, layers: [layer] }),
      );
    }
    await print("\nFor your own notes, see `chartmark --help`.\n");
  });
}
