<script lang="ts">
  import SearchX from "@lucide/svelte/icons/search-x";
  import { tick, untrack } from "svelte";
  import { UserError } from "../../main/text/user-error.ts";
  import { Editor } from "../annotate/editor.svelte.ts";
  import { keystrokeOf } from "../annotate/keys.ts";
  import type { Way } from "../annotate/words.ts";
  import Empty from "../components/Empty.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import NoteList from "./NoteList.svelte";
  import { openNote, type Opened } from "./opening.ts";
  import Reader from "./Reader.svelte";

  const [project, view] = [getProject(), getView()];
  const place = view.notes;
  /** Missing once the user has left the screen, which an answer may come after. */
  let element: HTMLElement | undefined;
  let reader = $state<Reader>();
  let editor = $state.raw<Editor>();
  let total = $state<number>();

  const sources = $derived(project.lists.sources.map(({ id, notes }) => [id, notes]).join());
  /** All that can change the open note, except the editor's own edits, which it applies itself. */
  const noteKey = $derived(
    JSON.stringify([
      [place.note, place.layer, place.suggestions === null, place.suggestions, place.beside],
      [
        view.revision,
        place.visits,
        project.jobs.flatMap(({ id, kind }) => (kind === "tag" ? [id] : [])),
      ],
      project.lists.layers.map(({ id }) => id),
    ]),
  );

  /** A key or a click that still waits when another note opens was not meant for that one. */
  function editorOf(opened: Opened): Editor {
    const made: Editor = new Editor(opened, place, (action) => {
      void view.edits.take(() => editor === made && action());
    });
    return made;
  }

  async function load(key: string): Promise<void> {
    const id = place.note;
    if (key !== noteKey) return;
    if (id === undefined) return void (editor = undefined);
    const opened = await openNote(id, place);
    if (key !== noteKey || !element) return;
    const first = editor === undefined;
    if (editor?.opened.note.id === id) editor.renew(opened);
    else editor = editorOf(opened);
    place.shown = place.choice.chosen?.id ?? opened.suggestions ?? opened.edited;
    if (place.span) editor.goTo(place.span);
    place.span = undefined;
    await tick();
    if (first && !element?.contains(document.activeElement)) reader?.focus();
  }

  /** A note that was deleted on another screen gives way to its neighbour. */
  function recover(error: unknown): Promise<void> {
    if (!(error instanceof UserError && error.code === "not-found")) throw error;
    place.open(undefined, place.position);
    return place.locate();
  }

  /** Single keys work only while the focus is on this screen, as WCAG 2.1.4 asks. */
  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Node;
    const here = element!.contains(target) || target.contains(element!);
    const stroke = here ? keystrokeOf(event) : undefined;
    if (!stroke) return;
    event.preventDefault();
    if (stroke.command === "find") place.finding = true;
    else if (stroke.command === "next") void place.step(1);
    else if (stroke.command === "previous") void place.step(-1);
    else {
      reader?.focus();
      reader?.obey(stroke);
    }
  }

  /** Waits for the note that the latest search has led to. */
  async function seekHit(way: Way): Promise<void> {
    await place.locate();
    await tick();
    await view.edits.take(tick);
    reader?.obey({ command: "hit", way });
  }

  $effect(() => {
    void [place.filter, place.order, sources];
    void untrack(() => place.locate());
  });

  $effect(() => {
    const key = noteKey;
    void view.edits.take(() => load(key).catch(recover));
  });
</script>

<svelte:window {onkeydown} />

<div class="grow" bind:this={element}>
  <NoteList {place} {seekHit} enter={() => reader?.focus()} bind:total />
  {#if editor}
    <Reader {editor} bind:this={reader} />
  {:else if total === 0}
    <Empty icon={SearchX} words={t.notes.noneFound}>
      <button onclick={() => (place.asked = {})}>{t.filters.clear}</button>
    </Empty>
  {/if}
</div>

<style>
  div {
    display: flex;
  }
</style>
