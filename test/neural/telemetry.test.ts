import { expect, test, vi } from "vitest";
import { openSession } from "../../main/neural/session.ts";

test("ONNX Runtime is not loaded while its telemetry is on", async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", "");
  await expect(openSession({ outputs: {} })).rejects.toThrow(/telemetry/);
  vi.unstubAllEnvs();
});
