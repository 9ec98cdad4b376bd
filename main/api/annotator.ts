import { userInfo } from "node:os";

/** Who is at work, until they give a name. */
export function defaultAnnotator(): string {
  const named = process.env.CHARTMARK_ANNOTATOR?.trim();
  try {
    return named || userInfo().username;
  } catch {
    // In a container, a user may have only a number.
    return `user ${process.getuid?.()}`;
  }
}
