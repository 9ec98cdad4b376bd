<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../locale/messages.ts";
  import { problemOf } from "../state/bridge.ts";
  import Callout from "./Callout.svelte";

  interface Props {
    title: string;
    /** Without one, the dialog only shows something. */
    action?: string;
    danger?: boolean;
    ready?: boolean;
    width?: number;
    /** The dialog closes when this is done, unless it gives `false` or fails. */
    submit?: () => unknown;
    onclose: () => void;
    children: Snippet;
  }
  const {
    title,
    action,
    danger,
    ready = true,
    width = 520,
    submit,
    onclose,
    children,
  }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let busy = $state(false);
  let problem = $state<string>();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const element = dialog;
    [busy, problem] = [true, undefined];
    try {
      if ((await submit?.()) !== false) element.close();
    } catch (error) {
      problem = problemOf(error);
    }
    busy = false;
  }

  /** The browser cannot point at a wrong value that is folded away. */
  function unfold({ target }: Event): void {
    (target as Element).closest("details")?.setAttribute("open", "");
  }

  $effect(() => dialog.showModal());
</script>

<!-- Closing it would not stop the work that it has started. -->
<dialog
  bind:this={dialog}
  aria-labelledby={id}
  closedby={busy ? "none" : "closerequest"}
  style:width="{width}px"
  {onclose}
>
  <form {onsubmit} oninvalidcapture={unfold}>
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if problem}<div class="problem"><Callout kind="error">{problem}</Callout></div>{/if}
    <div class="actions row">
      <button type="button" disabled={busy} onclick={() => dialog.close()}>
        {action ? t.common.cancel : t.common.close}
      </button>
      {#if action}
        <button class={["primary", { danger }]} disabled={busy || !ready}>{action}</button>
      {/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    max-height: none;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);

    &::backdrop {
      background: #0b121880;
    }
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 48px);
  }

  h2 {
    padding: 20px 24px 10px;
  }

  .body {
    padding: 4px 24px 20px;
    overflow-y: auto;
  }

  .problem {
    padding: 0 24px 16px;
  }

  .actions {
    justify-content: end;
    padding: 12px 24px;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
