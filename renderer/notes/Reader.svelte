<script lang="ts">
  import { untrack } from "svelte";
  import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
  import { findAll } from "../../main/text/search.ts";
  import CategoryBar from "../annotate/CategoryBar.svelte";
  import CategoryDialog from "../annotate/CategoryDialog.svelte";
  import { partsOf } from "../annotate/corrections.ts";
  import EditableText from "../annotate/EditableText.svelte";
  import type { Editor } from "../annotate/editor.svelte.ts";
  import type { Keystroke } from "../annotate/keys.ts";
  import MarkAllDialog from "../annotate/MarkAllDialog.svelte";
  import { keyedCategories } from "../annotate/offered.ts";
  import QuickMenu from "../annotate/QuickMenu.svelte";
  import ReviewBar from "../annotate/ReviewBar.svelte";
  import SpanBar from "../annotate/SpanBar.svelte";
  import type { Way } from "../annotate/words.ts";
  import { t } from "../locale/messages.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { spansMeeting } from "./hits.ts";
  import LayerBar from "./LayerBar.svelte";
  import NoteHeading from "./NoteHeading.svelte";
  import NoteText from "./NoteText.svelte";
  import SpanTable from "./SpanTable.svelte";

  const { editor }: { editor: Editor } = $props();
  const [project, view] = [getProject(), getView()];
  const { opened, cursor, place } = $derived(editor);
  const { note, beside } = $derived(opened);
  const { layers, own } = $derived(place.choice);
  let pane: HTMLElement;
  let page = $state<EditableText>();
  let dialog = $state<"category" | "markAll">();

  const edited = $derived(byId(layers, opened.edited ?? own));
  const keyed = $derived.by(() => {
    const all = project.lists.categories.map(({ name }) => name);
    return keyedCategories(all, layers, edited, byId(layers, opened.suggestions));
  });
  const query = $derived(place.filter.text ?? "");
  const spanFilter = $derived(place.filter.spans);
  const found = $derived(findAll(note.text, query));
  const meeting = $derived(query ? [] : spansMeeting(note.text, editor.visible, spanFilter));
  const hits = $derived(query ? found : meeting.flatMap(partsOf));

  export function focus(): void {
    pane.focus({ preventScroll: true });
  }

  export function obey(stroke: Keystroke): void {
    page!.takeSelection();
    // At once, or the name that is typed next would be taken for commands.
    if (stroke.command === "category") return void pick();
    // The digit means the category that it showed when it was pressed.
    const category = stroke.command === "mark" ? keyed[stroke.index] : undefined;
    editor.run(() => {
      // This key was pressed for the dialog, before it had opened.
      if (dialog === "markAll") return;
      if (stroke.command !== "mark") return perform(stroke);
      return category !== undefined && editor.mark(category, stroke.also);
    });
  }

  function perform({ command, way }: Exclude<Keystroke, { command: "mark" }>): unknown {
    const qualifier = QUALIFIERS.find((name) => name === command);
    if (qualifier) return editor.overrule(qualifier);
    switch (command) {
      case "word":
        return cursor.move(way, view.wholeWords);
      case "line":
        return page?.moveByLine(way);
      case "start":
      case "end":
        return editor.nudge(command, way, view.wholeWords);
      case "span":
        return cursor.hop(editor.visible, way);
      case "hit":
        return nextHit(way);
      case "clear":
        return cursor.clear();
      case "wholeWords":
        return (view.wholeWords = !view.wholeWords);
      case "markAll":
        return markAll();
      case "part":
        return editor.hold();
      case "accept":
      case "remove":
      case "finish":
        return editor[command]();
      default:
        return undefined;
    }
  }

  /** From a note's last hit, on to the next note. */
  function nextHit(way: Way): unknown {
    const last = (query ? found : meeting).at(way > 0 ? -1 : 0);
    if (last && last.start === cursor.range?.start) return void place.step(way);
    return query ? cursor.seek(found, way) : cursor.hop(meeting, way);
  }

  const pick = (): unknown => (dialog = "category");
  const markAll = (): unknown => cursor.parts.length === 1 && (dialog = "markAll");

  function onfocusout({ relatedTarget }: FocusEvent): void {
    // With no target, a focused button is being taken off the page, and no state may change then.
    if (relatedTarget && !pane.contains(relatedTarget as Node)) cursor.pointed = false;
  }

  function onclose(): void {
    dialog = undefined;
    focus();
  }

  $effect.pre(() => {
    void editor;
    pane?.scrollTo(0, 0);
  });

  $effect(() => {
    void [editor, query, spanFilter];
    untrack(() => {
      if (hits.length > 0 && (query || !cursor.range)) cursor.show(hits[0]);
    });
  });
</script>

<div class="reader grow">
  <div class="tools stack">
    <LayerBar {place} {opened} />
    <CategoryBar {editor} {keyed} {pick} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it takes the reader's keys) -->
  <section
    class="grow stack"
    aria-label={t.notes.reader}
    tabindex="0"
    bind:this={pane}
    {onfocusout}
  >
    {#key editor}
      <article class="card" aria-label={note.name}>
        <NoteHeading {note} {place} />
        <div class={["texts", { columns: beside }]}>
          <div>
            {#if beside}
              <h3 class="hint">
                {edited && edited.id !== own ? layerOptions([edited])[0].name : t.notes.ownLayer}
              </h3>
            {/if}
            <EditableText {editor} {hits} bind:this={page}>
              {#snippet menu()}<QuickMenu {editor} {keyed} {pick} />{/snippet}
            </EditableText>
          </div>
          {#if beside}
            <div>
              <h3 class="hint">
                {byId(layerOptions(layers), beside.layer)?.name}
                {#if !beside.spans}· {t.notes.notCovered}{/if}
              </h3>
              <NoteText text={note.text} spans={editor.unhidden(beside.spans ?? [])} />
            </div>
          {/if}
        </div>
      </article>
      <SpanTable
        text={note.text}
        spans={editor.visible}
        choose={(span) => {
          cursor.choose(span);
          focus();
        }}
      />
    {/key}
  </section>
  <SpanBar {editor} {markAll} />
  <ReviewBar {editor} />
</div>

{#if dialog === "category"}
  <CategoryDialog
    choose={(category) => editor.run(() => (cursor.range || cursor.held) && editor.mark(category))}
    {onclose}
  />
{:else if dialog === "markAll"}
  <MarkAllDialog {editor} {keyed} {onclose} />
{/if}

<style>
  .reader {
    display: flex;
    flex-direction: column;
  }

  .tools {
    gap: 8px;
    padding: 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  section {
    position: relative;
    gap: 12px;
    min-height: 0;
    padding: 12px 10px 16px 20px;
    overflow-y: auto;
    /* Or the note would be laid out again when its table comes and needs a scroll bar. */
    scrollbar-gutter: stable;
    outline-width: 1px;
    outline-offset: -1px;
  }

  article {
    padding: 10px 14px 16px 24px;
  }

  .texts {
    gap: 28px;
    margin: 4px 10px 0 0;
  }

  h3 {
    font-weight: 600;
  }
</style>
