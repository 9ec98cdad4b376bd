<script lang="ts">
  import { findAll } from "../../main/text/search.ts";
  import Category from "../components/Category.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";

  const { choose, onclose }: { choose: (category: string) => void; onclose: () => void } = $props();
  const project = getProject();
  const words = t.annotate.picker;
  let typed = $state("");
  const name = $derived(typed.trim());
  const all = $derived(project.lists.categories.map((category) => category.name));
  /** The earlier the hit and the shorter the name, the better. */
  const matches = $derived(
    name === ""
      ? all
      : all
          .flatMap((category) =>
            findAll(category, name)
              .slice(0, 1)
              .map(({ start }) => ({ category, start })),
          )
          .sort((a, b) => a.start - b.start || a.category.length - b.category.length)
          .map(({ category }) => category),
  );
  const best = $derived(name === "" ? undefined : matches.at(0));

  async function take(category: string): Promise<void> {
    if (!all.includes(category)) await call("categories.set", { name: category });
    choose(category);
  }

  const takeAndClose = (category: string): Promise<void> =>
    notices.attempt(() => take(category).then(onclose));
</script>

<Dialog
  title={words.title}
  action={best === undefined ? words.add(name) : words.use(best)}
  ready={name !== ""}
  width={440}
  submit={() => take(best ?? name)}
  {onclose}
>
  <Input label={t.common.name} hint={words.hint} maxlength={200} bind:value={typed} />
  <div class="row wrap">
    {#each matches as category (category)}
      <button type="button" onclick={() => takeAndClose(category)}>
        <Category name={category} />
      </button>
    {/each}
    {#if best !== undefined && best !== name}
      <button type="button" onclick={() => takeAndClose(name)}>{words.add(name)}</button>
    {/if}
  </div>
</Dialog>
