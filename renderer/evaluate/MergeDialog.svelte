<script lang="ts">
  import { untrack } from "svelte";
  import type { Layer, Renaming } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Mapping from "./Mapping.svelte";
  import { categoriesOf, withProposals } from "./request.ts";

  interface Props {
    gold: Layer;
    model: string[];
    chosen: Renaming[];
    onclose: () => void;
  }
  const { gold, model, chosen, onclose }: Props = $props();
  const { scoring } = getView();
  const words = t.evaluate.merge;
  // Only once, so that a job that ends and refreshes the lists leaves the user's mapping be.
  const start = new Query(() => untrack(() => withProposals(chosen, model, categoriesOf(gold))));
  let merge = $derived(start.value ?? chosen);
</script>

<Dialog
  title={words.title}
  action={words.action}
  width={760}
  submit={() => (scoring.merge = merge)}
  {onclose}
>
  <p class="muted">{t.guide.mapping.text}</p>
  {#if start.value}
    <Mapping {gold} {model} proposed={start.value.slice(chosen.length)} bind:merge />
  {/if}
</Dialog>
