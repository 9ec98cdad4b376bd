import type { teaching as english } from "../en/teaching.ts";

export const teaching: typeof english = {};
