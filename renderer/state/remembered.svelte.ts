import { getProject, type Project } from "./project.svelte.ts";

/** A screen's choices, which outlast a visit to another screen and go when the project is locked. */
export function remembered<Choices extends object>(first: Choices): () => Choices {
  const kept = new WeakMap<Project, Choices>();
  return () => {
    const project = getProject();
    const choices = $state(kept.get(project) ?? { ...first });
    kept.set(project, choices);
    return choices;
  };
}
