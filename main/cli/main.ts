#!/usr/bin/env node
// Before anything else loads: ONNX Runtime reads it once, and would otherwise send telemetry.
process.env.ORT_DISABLE_TELEMETRY = "1";

const { runProgram } = await import("./program.ts");
await runProgram(process.argv);
