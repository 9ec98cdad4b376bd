import { onMount } from "svelte";
import type { ProjectInfo } from "../../main/api/types.ts";
import type { Screen } from "../../main/desktop/contract.ts";
import type { Destination } from "../notes/place.svelte.ts";
import { call } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";
import { preferences } from "../state/preferences.svelte.ts";
import type { View } from "../state/view.svelte.ts";

interface Bookmark {
  screen: Screen;
  place: Destination;
}

/**
 * Brings a person back to where they were before the page was loaded anew. The bookmark lives in
 * memory and outlasts locking, so it holds row numbers only: never a search or a patient's id.
 */
export function keepBookmark({ path }: ProjectInfo, view: View): void {
  if (!path) return;
  const key = JSON.stringify([path, preferences.current.annotator]);
  const earlier: Bookmark | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (earlier) view.screen = earlier.screen;

  async function returnTo(place: Destination): Promise<void> {
    const { note: id } = place;
    // The command line may have deleted it meanwhile.
    if (id && (await call("notes.position", { id })) !== undefined) view.notes.show(place);
  }
  onMount(() => void (earlier && notices.attempt(() => returnTo(earlier.place))));

  $effect(() => {
    const { asked, askedOrder: order, note, layer, suggestions, beside } = view.notes;
    const filter = { source: asked.source, review: asked.review };
    const place = { filter, order, note, layer, suggestions, beside };
    sessionStorage.setItem(key, JSON.stringify({ screen: view.screen, place } satisfies Bookmark));
  });
}
