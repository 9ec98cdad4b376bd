<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { EmbeddingsInfo } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Heading from "../components/Heading.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { ratio } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Query } from "../state/query.svelte.ts";

  const { info }: { info: EmbeddingsInfo } = $props();
  const { id, name } = $derived(info);
  const words = t.embeddings;
  let token = $state("");
  const neighbours = new Query(() =>
    token.trim() ? call("embeddings.neighbours", { id, token }) : undefined,
  );

  async function save(): Promise<void> {
    const target = await pickTarget(words.export.action, "embeddings", name);
    if (!target) return;
    await call("embeddings.export", { id, ...target });
    notices.tell("done", t.common.saved(fileName(target.path)));
  }
</script>

<Heading title={name} detail={words.size(info)}>
  <DeleteButton {name} words={words.delete} kind="embeddings" {id} />
  <button onclick={() => notices.confirm(words.export, save)}><Download />{t.common.export}</button>
</Heading>
<div class="card stack">
  <Input {...words.token} type="search" maxlength={200} bind:value={token} />
  {#if neighbours.problem}
    <Callout kind="error">{neighbours.problem}</Callout>
  {:else if neighbours.value?.length === 0}
    <p class="muted">{words.unknown}</p>
  {:else if neighbours.value}
    <table aria-label={words.neighbours}>
      <thead>
        <tr><th>{words.neighbour}</th><td></td><th class="number">{words.cosine}</th></tr>
      </thead>
      <tbody>
        {#each neighbours.value as near}
          <tr>
            <td>
              <button class="quiet" onclick={() => (token = near.token)}>{near.token}</button>
            </td>
            <td aria-hidden="true"><progress value={Math.max(near.cosine, 0)}></progress></td>
            <td class="number">{ratio(near.cosine)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  table {
    table-layout: fixed;
  }

  td {
    padding-block: 2px;
  }

  td button {
    margin-left: -12px;
    color: var(--accent);
  }
</style>
