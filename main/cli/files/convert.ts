import { SCHEME_NAMES } from "../../text/tag-schemes.ts";
import { UserError } from "../../text/user-error.ts";
import type { InputOptions, OutOptions } from "../options.ts";
import { read, write } from "./notes.ts";

export async function convert(
  inputs: string[],
  options: InputOptions & Partial<OutOptions> & { to: string; scheme?: string },
): Promise<void> {
  const scheme = SCHEME_NAMES.find((name) => name.toLowerCase() === options.scheme?.toLowerCase());
  if (options.scheme && !scheme) {
    throw new UserError("bad-option", `--scheme is one of: ${SCHEME_NAMES.join(", ")}.`);
  }
  await write(read(inputs, options), { ...options, scheme });
}
