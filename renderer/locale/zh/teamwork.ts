import type { teamwork as english } from "../en/teamwork.ts";

export const teamwork: typeof english = {};
