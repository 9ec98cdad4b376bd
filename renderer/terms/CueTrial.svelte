<script lang="ts">
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { Query } from "../state/query.svelte.ts";

  /** `version` changes when the cues do. */
  const { version }: { version: number } = $props();
  const words = t.cues;
  let text = $state<string>(words.example);
  const trial = new Query(() => (void version, call("cues.try", { text })));
</script>

<div class="card columns">
  <Input label={words.try} hint={words.tryHint} maxlength={2000} bind:value={text} />
  <ul aria-label={words.outcome}>
    {#each trial.value ?? [] as { text, cue, qualifiers }}
      <li class={{ cue, qualified: qualifiers.length > 0 }}>
        <span class="words">{text}</span>
        <span class="hint">
          {cue ? words.cue : qualifiers.map((name) => words.effects[name].name).join(", ")}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    margin: 0;
    padding: 24px 0 0;
    list-style: none;
  }

  li {
    display: grid;
    align-content: start;
    overflow-wrap: anywhere;
  }

  .cue .words {
    font-weight: 600;
  }

  .qualified .words {
    border-bottom: 2px solid var(--accent);
  }

  .qualified .hint {
    color: var(--accent);
  }
</style>
