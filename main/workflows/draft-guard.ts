import { removeDrafts } from "./drafts.ts";

// Started beside a write. It outlives a writer that is killed, and then removes the draft.
const [path, ...others] = process.argv.slice(2);
const sweep = (): void => removeDrafts(path, others);

process.stdin.resume().on("close", () => {
  sweep();
  // A job's subprocess may write on for a moment after its parent has died.
  setTimeout(sweep, 1000);
});
