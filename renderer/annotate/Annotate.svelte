<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Left from "@lucide/svelte/icons/chevron-left";
  import Right from "@lucide/svelte/icons/chevron-right";
  import { untrack } from "svelte";
  import type { Args, Draft, DraftSummary, Layer } from "../../main/api/types.ts";
  import type { Span } from "../../main/text/note.ts";
  import Checkbox from "../components/Checkbox.svelte";
  import IconButton from "../components/IconButton.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject, setColours } from "../state/project.svelte.ts";
  import Editor from "./Editor.svelte";

  const { layer, leave }: { layer: Layer; leave: () => void } = $props();
  const id = untrack(() => layer.id);
  const project = getProject();
  const words = t.annotate;
  let drafts = $state<DraftSummary[]>([]);
  /** Only ever what the project has stored, so that all that shows is on disk. */
  let draft = $state.raw<Draft>();
  const position = $derived(drafts.findIndex(({ note }) => note === draft?.note));
  const categories = $derived(layer.sample!.categories);
  const colours = $derived(
    project.coloursWith(categories.map((category) => ({ category, count: 0 }))),
  );
  setColours((category) => colours(category));

  async function open(at: number): Promise<void> {
    if (drafts[at]) draft = await call("drafts.read", { layer: id, note: drafts[at].note });
  }

  const outline = ({ start, end, category }: Span): Span => ({ start, end, category });

  async function edit(change: Omit<Args<"drafts.edit">, "layer" | "note">): Promise<void> {
    const [at, remove] = [position, change.remove?.map(outline)];
    const stored = await call("drafts.edit", { layer: id, note: draft!.note, ...change, remove });
    drafts[at].done = stored.done;
    if (at === position) draft = stored;
  }

  /** Goes on to the next note that is not done, round to the first if need be. */
  async function finish(): Promise<void> {
    await edit({ done: true });
    const later = drafts.findIndex(({ done }, at) => !done && at > position);
    const next = later < 0 ? drafts.findIndex(({ done }) => !done) : later;
    if (next >= 0) return open(next);
    notices.tell("done", words.allDone(drafts.length));
    leave();
  }

  void notices.attempt(async () => {
    drafts = await call("drafts.list", { layer: id });
    await open(
      Math.max(
        0,
        drafts.findIndex(({ done }) => !done),
      ),
    );
  });
</script>

<Screen title={words.title(layer.name)}>
  {#snippet actions()}
    <span class="muted">{words.progress(layer.notes, drafts.length)}</span>
    <button onclick={leave}>{words.leave}</button>
  {/snippet}
  {#if draft}
    <div class="work grow">
      <Editor
        {draft}
        {categories}
        edit={(change) => notices.attempt(() => edit(change))}
        finish={() => notices.attempt(finish)}
      />
      <footer class="row">
        <IconButton
          label={t.common.previous}
          icon={Left}
          onclick={() => notices.attempt(() => open(position - 1))}
        />
        <span>{words.position(position + 1, drafts.length)}</span>
        <IconButton
          label={t.common.next}
          icon={Right}
          onclick={() => notices.attempt(() => open(position + 1))}
        />
        <span class="grow"></span>
        <Checkbox
          label={words.isDone}
          bind:checked={() => draft!.done, (done) => notices.attempt(() => edit({ done }))}
        />
        <button class="primary" aria-keyshortcuts="Enter" onclick={() => notices.attempt(finish)}>
          <Check />{words.done}
        </button>
      </footer>
    </div>
  {/if}
</Screen>

<style>
  .work {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  footer {
    padding: 10px 20px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .primary {
    margin-left: 12px;
  }
</style>
