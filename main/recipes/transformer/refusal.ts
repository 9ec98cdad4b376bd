import { UserError } from "../../text/user-error.ts";

/** The data holder cannot mend someone else's model, so each refusal says what to ask for. */
export function refusal(
  code: string,
  problem: string,
  request: string,
  cause?: unknown,
): UserError {
  return new UserError(code, `${problem}. Ask the sender for ${request}.`, { cause });
}

export const AS_ONNX = "the model as an ONNX file, exported for token classification";
export const A_NEW_COPY = "a new copy of the folder";
