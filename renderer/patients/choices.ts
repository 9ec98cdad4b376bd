import { remembered } from "../state/remembered.svelte.ts";

export const getChoices = remembered<{ query: string; position: number; layer?: number }>({
  query: "",
  position: 0,
});
