import { exchangeCalls } from "./calls/exchange.ts";
import { learningCalls } from "./calls/learning.ts";
import { projectCalls } from "./calls/project.ts";
import { reviewCalls } from "./calls/review.ts";
import { scoringCalls } from "./calls/scoring.ts";
import { termCalls } from "./calls/terms.ts";
import { workspaceCalls } from "./calls/workspace.ts";

/**
 * Every call of the window and the command line. One marked "job" runs in a subprocess, reports
 * through `job` events, and settles when it ends: with `cancelled` or `stopped` if the user ended
 * it. Any call can fail with `bad-call`, `no-project`, `not-found`, `disk-full` or `internal`.
 */
export const calls = {
  ...projectCalls,
  ...exchangeCalls,
  ...workspaceCalls,
  ...reviewCalls,
  ...scoringCalls,
  ...termCalls,
  ...learningCalls,
};
