<script lang="ts">
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";

  /** Without `from`, it adds a category. */
  const { from, onclose }: { from?: string; onclose: () => void } = $props();
  const words = t.categories;
  const taken = getProject().lists.categories.map(({ name }) => name);
  let typed = $derived(from ?? "");
  const to = $derived(typed.trim());
  const isTaken = $derived(to !== from && taken.includes(to));
  const renaming = $derived(isTaken ? words.merge.action : words.rename.action);
</script>

<Dialog
  title={from ? words.rename.title(from) : words.add.title}
  action={from ? renaming : words.add.action}
  width={460}
  ready={to !== "" && to !== from && !(isTaken && !from)}
  submit={() =>
    from ? call("categories.rename", { from, to }) : call("categories.set", { name: to })}
  {onclose}
>
  <Input
    label={t.common.name}
    hint={from && words.rename.hint}
    maxlength={200}
    onfocus={({ currentTarget }) => currentTarget.select()}
    bind:value={typed}
  />
  {#if isTaken}
    <Callout kind="warning">{from ? words.merge.effect(from, to) : words.add.taken}</Callout>
  {/if}
</Dialog>
