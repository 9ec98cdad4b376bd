#!/usr/bin/env node
// Before anything else loads: ONNX Runtime reads it once, and would otherwise send telemetry.
process.env.ORT_DISABLE_TELEMETRY = "1";

// On an older Node, SQLite's module would crash the process without a word.
if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(
    `chartmark: This needs Node 24 or later, and was run by Node ${process.versions.node}.`,
  );
  process.exit(1);
}

const { runProgram } = await import("./program.ts");
await runProgram(process.argv);
