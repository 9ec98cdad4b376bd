<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";

  const { from, onclose }: { from: string; onclose: () => void } = $props();
  const words = t.categories.merge;
  const names = getProject().lists.categories.map(({ name }) => name);
  const others = $derived(names.filter((name) => name !== from));
  let to = $derived(others[0]);
</script>

<Dialog
  title={words.title(from)}
  action={words.action}
  width={460}
  submit={() => call("categories.rename", { from, to })}
  {onclose}
>
  <Select
    label={words.into}
    hint={words.effect(from, to)}
    options={others.map((name) => ({ id: name, name }))}
    bind:value={to}
  />
</Dialog>
