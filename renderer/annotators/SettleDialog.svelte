<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getChoices } from "./choices.ts";

  const props: { layers: [number, number]; onclose: () => void } = $props();
  const layers = untrack(() => props.layers);
  const project = getProject();
  const choices = getChoices();
  const words = t.settle;
  const golds = project.goldLayers.filter(({ id }) => !layers.includes(id));
  // Gold with no source or sample was made here, most likely by an earlier sitting at the same task.
  let chosen = $state(golds.findLast(({ source, sample }) => !source && !sample)?.id);
  let name = $state(words.goldName);

  async function submit(): Promise<void> {
    const gold = (chosen ??= (await project.make("layers.create", { name })).id);
    await call("annotators.settle", { layers, gold });
    const differences = await call("annotators.differences", { layers, gold });
    const position = Math.max(
      0,
      differences.findIndex(({ settled }) => !settled),
    );
    Object.assign(choices, { settling: { layers, gold }, position });
  }
</script>

<Dialog title={words.title} action={words.start} width={480} {submit} onclose={props.onclose}>
  <p class="muted">{words.intro}</p>
  {#if golds.length > 0}
    <Select label={words.into} none={words.newGold} options={golds} bind:value={chosen} />
  {/if}
  {#if chosen === undefined}
    <Input label={words.nameGold} required maxlength={200} bind:value={name} />
  {/if}
</Dialog>
