<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import EncodingSelect from "../import/EncodingSelect.svelte";
  import { t } from "../locale/messages.ts";

  interface Props {
    retry: (encoding?: string) => Promise<void>;
    onclose: () => void;
  }
  const { retry, onclose }: Props = $props();
  let encoding = $state<string>();
</script>

<Dialog
  title={t.import.encoding.title}
  action={t.import.action}
  submit={() => retry(encoding)}
  {onclose}
>
  <p>{t.import.encoding.why}</p>
  <EncodingSelect bind:value={encoding} />
</Dialog>
