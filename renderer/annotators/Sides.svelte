<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { tick, untrack } from "svelte";
  import type { Args, Draft, Layer } from "../../main/api/types.ts";
  import {
    agreedOf,
    disputesOf,
    outcomeOf,
    rulingIn,
    rulingsFor,
    type Dispute,
    type Ruling,
  } from "../../main/report/disputes.ts";
  import Callout from "../components/Callout.svelte";
  import Heading from "../components/Heading.svelte";
  import { t } from "../locale/messages.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { call } from "../state/bridge.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Choice, { KEYS } from "./Choice.svelte";

  interface Props {
    note: number;
    pair: [Layer, Layer];
    gold: Layer;
    ondone: (note: number) => void;
  }
  const props: Props = $props();
  const { pair, gold } = $derived(props);
  // A key that waits its turn must never reach the note that comes next.
  const note = untrack(() => props.note);
  const view = getView();
  const { edits } = view;
  const words = t.settle;
  const read = new Query(() => call("notes.read", { id: note }));
  const readDraft = (): Promise<Draft> => call("drafts.read", { layer: gold.id, note });
  const stored = new Query(readDraft);
  let draft = $derived(stored.value);
  const sides = $derived(
    pair.map(({ id }) => read.value?.layers.find(({ layer }) => layer === id)?.spans ?? []),
  );
  const disputes = $derived(disputesOf(sides[0], sides[1]));
  const rulings = $derived(disputes.map((dispute) => draft && rulingIn(draft, dispute)));
  const left = $derived(rulings.filter((ruling) => !ruling).length);
  const undecidedIn = (now: Draft): Dispute | undefined =>
    disputes.find((dispute) => !rulingIn(now, dispute));
  const isDecided = (now: Draft): boolean => now.done || !undecidedIn(now);
  /** The dispute that the keys decide. */
  const current = $derived(rulings.indexOf(undefined));
  let doneButton = $state<HTMLElement>();

  /** Gives it the draft as stored: the screen may be behind an undo, or have been left. */
  function inTurn(work: (now: Draft) => unknown): void {
    if (read.value) void edits.take(async () => work(await readDraft()));
  }

  async function edit(change: Partial<Args<"drafts.edit">>): Promise<void> {
    await call("drafts.edit", { ...change, layer: gold.id, note });
    draft = await readDraft();
  }

  function rule(now: Draft, chosen: Dispute[], ruling: Ruling): Promise<void> {
    const outcomes = chosen.map((dispute) => outcomeOf(dispute, ruling));
    // Undo may have taken back what the two agree on, and the note must not be done without it.
    const agreed = now.spans.length === 0 ? agreedOf(sides[0], sides[1]) : [];
    const kept = [...agreed, ...outcomes.flatMap(({ spans }) => spans)];
    // With a key of its own, a span keeps the annotator's verdict and gets none from the cues.
    const add = kept.map((span) => ({ qualifiers: {}, ...span }));
    const remove = chosen.flatMap((dispute) => dispute.sides.flat());
    return edit({ remove, add, unreject: add, reject: outcomes.flatMap((it) => it.rejected) });
  }

  async function takeAll(now: Draft, ruling: Ruling): Promise<void> {
    await rule(now, disputes, ruling);
    await tick();
    doneButton?.focus();
  }

  async function finish(now: Draft): Promise<void> {
    if (!isDecided(now)) return;
    await call("drafts.edit", { layer: gold.id, note, done: true });
    props.ondone(note);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
    const within = (selector: string): boolean => !!(target as Element).closest(selector);
    if (ctrlKey || metaKey || altKey || repeat || isComposing || within("dialog, select")) return;
    if (key === "Enter" && !within("button")) inTurn(finish);
    if (!Object.values(KEYS).includes(key)) return;
    inTurn((now) => {
      const dispute = undecidedIn(now);
      const ruling = dispute && rulingsFor(dispute).find((it) => KEYS[it] === key);
      return ruling && rule(now, [dispute], ruling);
    });
  }

  /** Else Enter would press whichever button led here. */
  function takeFocus(element: HTMLElement): void {
    if (!document.activeElement?.closest("[role=listbox]")) element.focus();
  }

  function openInEditor(): void {
    view.showNotes({ note, layer: gold.id, suggestions: null });
  }
</script>

<svelte:window {onkeydown} />

{#if read.value && draft}
  {const { name, text } = $derived(read.value)}
  <div class="top stack tight" tabindex="-1" {@attach takeFocus}>
    <Heading title={name} detail={draft.done ? words.isSettled : words.left(left)}>
      <button onclick={openInEditor}><Pencil />{words.edit}</button>
      <button
        class="primary"
        disabled={!isDecided(draft)}
        bind:this={doneButton}
        onclick={() => inTurn(finish)}
      >
        {words.done}
      </button>
    </Heading>
    <div class="sides">
      {#each ["first", "second"] as const as ruling, side (ruling)}
        <div class="row">
          <h3 class="clip grow">{pair[side].name}</h3>
          <button
            class="link"
            aria-label={words.takeAllOf(pair[side].name)}
            onclick={() => inTurn((now) => takeAll(now, ruling))}
          >
            {words.takeAll}
          </button>
        </div>
      {/each}
    </div>
  </div>
  {#each disputes as dispute, at (dispute.start)}
    <Choice
      {text}
      {dispute}
      names={pair.map((layer) => layer.name)}
      label={words.difference(at + 1, disputes.length)}
      ruling={rulings[at]}
      isCurrent={at === current}
      onrule={(ruling) => inTurn((now) => rule(now, [dispute], ruling))}
    />
  {/each}
  <h3>{words.whole}</h3>
  <div class="sides">
    {#each sides as spans, side}
      <section class="card" aria-label={pair[side].name}><NoteText {text} {spans} /></section>
    {/each}
  </div>
{:else if read.problem ?? stored.problem}
  <Callout kind="error">{read.problem ?? stored.problem}</Callout>
{/if}

<style>
  .top {
    position: sticky;
    top: 0;
    z-index: 2;
    margin: -16px -20px -6px;
    padding: 16px 20px 4px;
    outline: none;
    background: var(--page);
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;

    & .row {
      padding-inline: 12px;
    }
  }

  section {
    padding: 8px 12px;
  }
</style>
