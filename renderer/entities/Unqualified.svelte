<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { isImported } from "./layer-choice.ts";

  const { layer }: { layer: Layer } = $props();
  const words = t.entities.unqualified;
  const negated = new Query(() =>
    isImported(layer)
      ? call("mentions.list", { layer: layer.id, qualifier: "negated", limit: 1 })
      : undefined,
  );
  let asked = $state<number>();

  async function qualify(): Promise<void> {
    asked = layer.id;
    const { changed } = await call("layers.qualify", { layer: layer.id });
    notices.tell("done", words.done(changed));
  }
</script>

{#if negated.value?.total === 0 && asked !== layer.id}
  <Callout kind="warning">
    <div class="row">
      <p class="grow">{words.text}</p>
      <button onclick={() => notices.attempt(qualify)}>{words.action}</button>
    </div>
  </Callout>
{/if}
