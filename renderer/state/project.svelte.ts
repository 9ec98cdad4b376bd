import { createContext } from "svelte";
import type {
  ApiEvent,
  Args,
  CallName,
  CategoryCount,
  Job,
  Layer,
  ProjectInfo,
  Result,
  Topic,
} from "../../main/api/types.ts";
import { colourAt } from "../../main/report/palette.ts";
import { call } from "./bridge.ts";

type Colours = (category: string) => string;
type Lists = { [Name in Topic | "categories"]: Result<`${Name}.list`> };
const TOPICS: Topic[] = ["sources", "layers", "termLists", "models", "embeddings", "trainings"];

/** The window's copy of what the open project holds, kept fresh by the API's events. */
export class Project {
  readonly info: ProjectInfo;
  lists = $state<Lists>({
    sources: [],
    layers: [],
    categories: [],
    termLists: [],
    models: [],
    embeddings: [],
    trainings: [],
  });
  /** Those queued or running. */
  jobs = $state.raw<Job[]>([]);
  /** Missing until this person's first edit. */
  ownLayer = $state.raw<Layer>();
  /** Gold and annotators' layers: those that can be edited, learned from and scored against. */
  readonly peopleLayers = $derived(this.lists.layers.filter(({ kind }) => kind !== "model"));
  readonly goldLayers = $derived(this.lists.layers.filter(({ kind }) => kind === "gold"));
  readonly modelLayers = $derived(this.lists.layers.filter(({ kind }) => kind === "model"));
  readonly colours = $derived(this.coloursWith([]));

  constructor(info: ProjectInfo) {
    this.info = info;
  }

  async load(): Promise<void> {
    this.jobs = await call("jobs.list", {});
    await this.#refresh(TOPICS);
  }

  /** A call that makes an item. It returns once the lists have that, so that it can be shown. */
  async make<Name extends CallName>(name: Name, args: Args<Name>): Promise<Result<Name>> {
    const made = await call(name, args);
    await this.#refresh(TOPICS);
    return made;
  }

  async #refresh(topics: Topic[]): Promise<void> {
    const hasLayers = topics.includes("layers");
    const names = hasLayers ? [...topics, "categories" as const] : topics;
    const [own, lists] = await Promise.all([
      hasLayers ? call("layers.own", {}) : undefined,
      Promise.all(names.map(async (name) => [name, await call(`${name}.list`, {})])),
    ]);
    const fresh = Object.fromEntries(lists);
    // New colours would have every span on screen styled again, after each edit.
    if (JSON.stringify(fresh.categories) === JSON.stringify(this.lists.categories)) {
      delete fresh.categories;
    }
    Object.assign(this.lists, fresh);
    if (hasLayers) this.ownLayer = own;
  }

  async apply(event: ApiEvent): Promise<void> {
    if (event.type === "changed") await this.#refresh(event.topics);
    if (event.type !== "job") return;
    const { job } = event;
    this.jobs = [...this.jobs.filter(({ id }) => id !== job.id), job]
      .filter(({ state }) => state === "queued" || state === "running")
      .sort((a, b) => a.id - b.id);
  }

  /** Those about to come take the next colours. One that is neither here nor coming is grey. */
  coloursWith(coming: CategoryCount[]): Colours {
    const colours = new Map(
      this.lists.categories.map(({ name, colour }) => [name, colourAt(colour)]),
    );
    for (const { category } of coming) {
      if (!colours.has(category)) colours.set(category, colourAt(colours.size));
    }
    return (category) => colours.get(category) ?? "var(--line-strong)";
  }
}

export const [getProject, setProject] = createContext<Project>();
export const [getColours, setColours] = createContext<Colours>();
