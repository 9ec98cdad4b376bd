import { remembered } from "../state/remembered.svelte.ts";

/** Two layers, and the gold that their differences are settled into. */
interface Settling {
  layers: [number, number];
  gold: number;
}

interface Choices {
  first?: number;
  second?: number;
  settling?: Settling;
  /** Among the notes that differ. */
  position: number;
}

export const getChoices = remembered<Choices>({ position: 0 });
