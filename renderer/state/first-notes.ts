import { getAbortSignal } from "svelte";
import type { Args, Result } from "../../main/api/types.ts";
import { call } from "./bridge.ts";

/** For a `Query`: asks again until the search has filled the page, or its answer is unwanted. */
export async function firstNotes(
  request: Args<"notes.list"> & { limit: number },
): Promise<Result<"notes.list">> {
  const signal = getAbortSignal();
  for (;;) {
    const found = await call("notes.list", request);
    if (!found.searching || found.items.length === request.limit || signal.aborted) return found;
  }
}
