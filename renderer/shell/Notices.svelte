<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locale/messages.ts";
  import { notices } from "../state/notices.svelte.ts";

  let agreed = false;

  function answer(): void {
    notices.question?.answer(agreed);
    agreed = false;
  }
</script>

<div class="notices stack tight" role="status" aria-atomic="false">
  {#each notices.shown as notice (notice)}
    <div class="notice">
      <Callout kind={notice.kind}><p>{notice.text}</p></Callout>
      <span>
        <IconButton label={t.common.dismiss} icon={X} onclick={() => notices.dismiss(notice)} />
      </span>
    </div>
  {/each}
</div>

{#if notices.question}
  {const { title, text, action, danger } = $derived(notices.question)}
  <Dialog {title} {action} {danger} width={460} submit={() => (agreed = true)} onclose={answer}>
    <p>{text}</p>
  </Dialog>
{/if}

<style>
  .notices {
    position: fixed;
    right: 20px;
    bottom: 20px;
    width: 400px;
    max-height: 80vh;
  }

  .notice {
    position: relative;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  p {
    padding-right: 26px;
  }

  span {
    position: absolute;
    top: 5px;
    right: 5px;
  }
</style>
