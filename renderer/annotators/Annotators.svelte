<script lang="ts">
  import FileLock from "@lucide/svelte/icons/file-lock";
  import Users from "@lucide/svelte/icons/users";
  import Empty from "../components/Empty.svelte";
  import Pane from "../components/Pane.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { pickFile } from "../state/files.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import Agreement from "./Agreement.svelte";
  import { getChoices } from "./choices.ts";
  import Layers from "./Layers.svelte";
  import ReceiveDialog from "./ReceiveDialog.svelte";
  import Settle from "./Settle.svelte";

  const project = getProject();
  const choices = getChoices();
  const words = t.annotators;
  const { peopleLayers } = $derived(project);
  const { settling } = $derived(choices);
  const [first, second, gold] = $derived(
    [...(settling?.layers ?? []), settling?.gold].map((id) => byId(peopleLayers, id)),
  );
  let path = $state<string>();
</script>

{#snippet receive()}
  <button onclick={async () => (path = await pickFile(words.receive.title, "layer"))}>
    <FileLock />{words.receive.open}
  </button>
{/snippet}

{#if first && second && gold}
  <Settle pair={[first, second]} {gold} />
{:else}
  <Screen title={t.menu.annotators} actions={peopleLayers.length > 0 ? receive : undefined}>
    {#if peopleLayers.length === 0}
      <Empty icon={Users} words={words.empty}>{@render receive()}</Empty>
    {:else}
      <Pane label={t.menu.annotators}>
        <Layers />
        <Agreement />
      </Pane>
    {/if}
  </Screen>
{/if}

{#if path}<ReceiveDialog {path} onclose={() => (path = undefined)} />{/if}
