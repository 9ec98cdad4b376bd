<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type { Occurrence } from "../../main/api/types.ts";
  import { mentionOf } from "../../main/text/search.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Segments from "../components/Segments.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import type { Editor } from "./editor.svelte.ts";

  const { editor, keyed, onclose }: { editor: Editor; keyed: string[]; onclose: () => void } =
    $props();
  const [project, view, words] = [getProject(), getView(), t.annotate.markAll];
  const { opened, cursor, target } = untrack(() => editor);
  const mention = mentionOf(opened.note.text, cursor.at);
  const categories = $derived([
    ...new Set([...keyed, ...project.lists.categories.map(({ name }) => name)]),
  ]);
  let category = $state(target?.category ?? untrack(() => categories.at(0)));
  let everywhere = $state(false);
  /** By their places, which stay the same when the search widens. */
  const left = new SvelteSet<string>();
  const placeOf = ({ note, start }: Occurrence): string => `${note} ${start}`;

  const request = $derived({
    layer: opened.edited,
    suggestions: opened.suggestions,
    mention,
    note: everywhere ? undefined : opened.note.id,
  });
  const found = new Query(() => call("drafts.occurrences", request));
  const except = $derived(found.value?.items.filter((item) => left.has(placeOf(item))) ?? []);
  const marked = $derived((found.value?.total ?? 0) - except.length);

  const oneLine = (text: string): string => text.replaceAll(/\s+/g, " ");

  async function submit(): Promise<void> {
    const { spans, notes } = await call("drafts.markAll", {
      ...request,
      category: category!,
      except: except.map(({ note, start }) => ({ note, start })),
    });
    editor.place.hiddenCategories.delete(category!);
    view.revision++;
    notices.tell("done", words.marked(spans, notes));
  }
</script>

<Dialog
  title={words.title(mention)}
  action={words.action(marked)}
  ready={!found.loading && marked > 0 && category !== undefined}
  width={720}
  {submit}
  {onclose}
>
  <div class="columns choices">
    <Segments
      label={words.where}
      options={[
        { id: false, name: words.note },
        { id: true, name: editor.place.sample ? words.sample : words.project },
      ]}
      bind:value={everywhere}
    />
    <Select
      label={t.common.category}
      options={categories.map((name) => ({ id: name, name }))}
      bind:value={category}
    />
  </div>
  <p aria-live="polite">
    {#if found.loading}
      {t.notes.searching}
    {:else if found.value}
      {words.found(found.value.total, found.value.notes)}
      {#if found.value.skipped > 0}{words.skipped(found.value.skipped)}{/if}
      {#if found.value.total > found.value.items.length}{words.first(found.value.items.length)}{/if}
    {/if}
  </p>
  {#if found.problem}<Callout kind="error">{found.problem}</Callout>{/if}
  <ul aria-label={words.preview}>
    {#each found.value?.items ?? [] as item (placeOf(item))}
      <li>
        <label>
          <input
            type="checkbox"
            checked={!left.has(placeOf(item))}
            onchange={() => left.delete(placeOf(item)) || left.add(placeOf(item))}
          />
          <span class="hint clip">{item.name}</span>
          <span class="before clip"><bdi>{oneLine(item.before)}&lrm;</bdi></span>
          <span class="clip"><strong>{oneLine(item.text)}</strong>{oneLine(item.after)}</span>
        </label>
      </li>
    {/each}
  </ul>
  <p class="hint">{words.consequence}</p>
</Dialog>

<style>
  .choices {
    grid-template-columns: auto 1fr;
    align-items: end;
  }

  ul {
    height: 230px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  label {
    display: grid;
    grid-template-columns: 26px 110px 4fr 5fr;
    align-items: center;
    padding: 5px 10px;

    & span {
      white-space: pre;
    }
  }

  /* The text nearest the hit is what matters, so it is cut at its start. */
  .before {
    margin-left: 8px;
    direction: rtl;
  }
</style>
