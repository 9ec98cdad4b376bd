<script lang="ts">
  import type { EmbeddingsInfo } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import Settings, { type Learning } from "../models/Settings.svelte";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";

  interface Props {
    follow: (work: Promise<EmbeddingsInfo>) => Promise<void>;
    onclose: () => void;
  }
  const { follow, onclose }: Props = $props();
  const project = getProject();
  const { lists } = project;
  const schema = new Query(() => call("embeddings.settings", {}));
  let source = $state<number>();
  let name = $state("");
  let learning = $state<Learning>({ settings: {}, seed: 1 });

  function submit(): void {
    void follow(
      project.make("embeddings.train", { source, name: name.trim() || undefined, ...learning }),
    );
  }
</script>

<Dialog {...t.embeddings.learn} width={620} ready={lists.sources.length > 0} {submit} {onclose}>
  {#if lists.sources.length === 0}<Callout kind="info">{t.tag.noNotes}</Callout>{/if}
  <Select {...t.embeddings.source} options={lists.sources} bind:value={source} />
  <Input label={t.common.name} placeholder={t.common.optional} maxlength={200} bind:value={name} />
  <Settings schema={schema.value ?? {}} bind:learning />
</Dialog>
