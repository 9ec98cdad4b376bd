import { remembered } from "../state/remembered.svelte.ts";

interface Choices {
  /** The person's own, unless given. */
  layer?: number;
  suggestions?: number;
  sample?: number;
  recipe?: string;
  termList?: number;
  /** From the click until the new suggestions are in, on whichever screen. */
  retraining: boolean;
}

export const getChoices = remembered<Choices>({ retraining: false });
