<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    id: number;
    name: string;
    words: { label: string; consequence: string };
    kind: "sources" | "layers" | "models" | "trainings" | "termLists" | "embeddings";
  }
  const { id, name, words, kind }: Props = $props();

  function ask(): void {
    // A job that ends while the question is open may put another item on show.
    const named = { id };
    const title = t.common.deleteTitle(name);
    notices.confirm({ title, text: words.consequence, action: t.common.delete, danger: true }, () =>
      call(`${kind}.delete`, named),
    );
  }
</script>

<IconButton label={words.label} icon={Trash} onclick={ask} />
