<script lang="ts">
  import type { Exported } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Radios from "../components/Radios.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call, desktop } from "../state/bridge.ts";
  import { fileName } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { byId, layerOptions, optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import ConllChoices, { type Conll } from "./ConllChoices.svelte";

  /** A format that has none is a folder. */
  const ENDINGS: Record<string, string> = {
    conll: "conll",
    jsonl: "jsonl",
    xlsx: "xlsx",
    csv: "csv",
    doccano: "jsonl",
    "label-studio": "json",
    bioc: "xml",
  };
  const SPLITS = [
    { train: 80, dev: 10, test: 10 },
    { train: 70, dev: 15, test: 15 },
    { train: 60, dev: 20, test: 20 },
    { train: 80, dev: 0, test: 20 },
  ];

  const { first, onclose }: { first: { layer?: number; gold?: number }; onclose: () => void } =
    $props();
  const project = getProject();
  const view = getView();
  const words = t.export;
  const { layers } = $derived(project.lists);
  const isFiltered = view.screen === "notes" && Object.values(view.filter).some(Boolean);
  let layerId = $derived(first.layer);
  let gold = $derived(first.gold);
  let filtered = $state(isFiltered);
  let kind = $state<keyof typeof words.formats>("conll");
  let table = $state<keyof typeof words.tables>("xlsx");
  let tool = $state<keyof typeof words.tools>("brat");
  let conll = $state<Conll>({ scheme: "IOB2", columns: [], documentMarks: true });
  let split = $state.raw<(typeof SPLITS)[0]>();
  let bare = $state(false);
  const layer = $derived(byId(layers, layerId) ?? layers.at(-1));
  const format = $derived(
    !layer ? "jsonl" : kind === "table" ? table : kind === "tool" ? tool : kind,
  );
  const canPair = $derived(
    format === "conll" && layer?.kind === "model" && project.peopleLayers.length > 0,
  );
  const canBeBare = $derived(!!layer && (kind === "jsonl" || kind === "table"));
  const offsetsOnly = $derived(canBeBare && bare);

  function tell(done: Exported, path: string): void {
    const warnings: [number | undefined, (count: number) => string][] = [
      [done.leftOut, t.evaluate.leftOut],
      [done.uncovered, words.uncovered],
      [done.lostSpans, words.lost],
      [done.plainNegated, words.plainNegated],
      [done.split?.withoutPatient, words.withoutPatient],
    ];
    const said = warnings.flatMap(([count, word]) => (count ? [word(count)] : []));
    const parts = done.split ? [words.parts(done.split.notes)] : [];
    const text = [words.done(done.notes, fileName(path)), ...parts, ...said].join(" ");
    notices.tell(said.length > 0 ? "warning" : "done", text);
  }

  async function submit(): Promise<boolean> {
    const request = {
      layer: layer?.id,
      selection: filtered ? view.filter : {},
      format,
      gold: canPair ? gold : undefined,
      ...(format === "conll" && conll),
      offsetsOnly,
      split,
    };
    const ending = split ? undefined : ENDINGS[format];
    const filter = ending ? { name: ending.toUpperCase(), extensions: [ending] } : undefined;
    const name = layer?.name ?? words.notesName;
    const path = await desktop("save", { title: words.title, name, filter });
    if (path === undefined) return false;
    // The system's dialog asks before it gives a name that is taken.
    const target = { path, overwrite: true };
    void notices.attempt(async () =>
      tell(await call("layers.export", { ...request, ...target }), path),
    );
    return true;
  }
</script>

<Dialog title={words.title} action={words.action} width={760} {submit} {onclose}>
  <div class="columns">
    {#if layer}
      <Select
        label={words.layer}
        hint={words.covers(layer.notes)}
        options={layerOptions(layers)}
        bind:value={() => layer.id, (id) => (layerId = id)}
      />
    {/if}
    {#if isFiltered}
      <Select
        label={words.notes}
        options={[
          { id: true, name: words.filtered },
          { id: false, name: words.all },
        ]}
        bind:value={filtered}
      />
    {/if}
  </div>
  {#if layer}
    <Radios
      legend={words.format}
      options={words.formats}
      value={kind}
      onchange={(choice) => (kind = choice)}
    />
  {:else}
    <p>{words.noLayers}</p>
  {/if}
  <div class="columns">
    {#if layer && kind === "table"}
      <Select label={words.fileType} options={optionsOf(words.tables)} bind:value={table} />
    {:else if layer && kind === "tool"}
      <Select label={words.tool} options={optionsOf(words.tools)} bind:value={tool} />
    {/if}
    <Select
      label={words.split}
      hint={split && words.splitHint}
      none={words.noSplit}
      options={SPLITS.map((shares) => ({ id: shares, name: words.shares(shares) }))}
      bind:value={split}
    />
    {#if format === "conll"}<ConllChoices bind:conll />{/if}
    {#if canPair}
      <Select
        label={words.gold}
        hint={words.goldHint}
        none={t.common.none}
        options={project.peopleLayers}
        bind:value={gold}
      />
    {/if}
  </div>
  {#if canBeBare}<Checkbox label={words.offsetsOnly} bind:checked={bare} />{/if}
  <Callout kind="warning">{offsetsOnly ? words.unencryptedOffsets : words.unencrypted}</Callout>
</Dialog>
