import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test as base } from "vitest";
import { noPackage, noSeal, packaged } from "./needs.ts";
import { Room, sealed } from "./room.ts";
import { IN_NAME, IN_NOTE, plainText } from "./search.ts";
import { filesWritten, networkAttempts, traced } from "./trace.ts";

// The other proofs expect to find nothing. These show that the same checks find what is there.

const test = base.extend<{ room: Room }>({
  async room({ skip }, use) {
    skip(!!(noPackage || noSeal), noPackage || noSeal);
    const room = new Room();
    await use(room);
    room.remove();
  },
});

/** Runs the script in a worker thread of a child of the packaged app, where a job would run. */
function runTraced(room, script) {
  const inWorker = `new worker_threads.Worker(${JSON.stringify(script)}, { eval: true })`;
  const inChild = `child_process.execFileSync(process.execPath, ["-e", ${JSON.stringify(inWorker)}])`;
  const [command, ...args] = sealed(traced(room, [packaged.app, "-e", inChild]));
  const env = { ...room.env, ELECTRON_RUN_AS_NODE: "1" };
  const { status, stderr } = spawnSync(command, args, { env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
}

test("the trace sees a connection and a name look-up, to servers of the test's own", ({ room }) => {
  runTraced(
    room,
    `const [net, dgram, dns] = ["net", "dgram", "dns"].map(require);
    const web = net.createServer((socket) => (socket.end(), web.close()));
    web.listen(8080, "127.0.0.1", () => net.connect(8080, "127.0.0.1").resume());
    const resolver = new dns.Resolver();
    resolver.setServers(["127.0.0.1:5353"]);
    const names = dgram.createSocket("udp4", () => (resolver.cancel(), names.close()));
    names.bind(5353, "127.0.0.1", () => resolver.resolve4("ward.test", () => {}));`,
  );
  const ports = networkAttempts(room).map((call) => /htons\((\d+)\).*127\.0\.0\.1/.exec(call)[1]);
  expect(new Set(ports)).toEqual(new Set(["8080", "5353"]));
});

test("the trace sees a file that was written and deleted", ({ room }) => {
  const path = JSON.stringify(room.at("temp", "brief"));
  runTraced(room, `const fs = require("fs"); fs.writeFileSync(${path}, "x"); fs.rmSync(${path});`);
  expect(filesWritten(room)).toEqual([room.at("temp", "brief")]);
});

test("the search finds a marker in a name, in UTF-8 or UTF-16, and in a deleted file", async ({
  room,
}) => {
  mkdirSync(room.at("home", ".cache"));
  const planted = {
    [room.at("home", ".cache", "utf-8")]: `å ${IN_NOTE}`,
    [room.at("temp", "little-endian")]: Buffer.from(IN_NAME, "utf16le"),
    [room.at("logs", "big-endian")]: Buffer.from(IN_NOTE, "utf16le").swap16(),
    [room.at("work", `${IN_NAME}.txt`)]: "",
  };
  for (const [path, content] of Object.entries(planted)) writeFileSync(path, content);
  writeFileSync(room.at("work", "clean"), "Ingen feber.");

  const script = `exec 3>open; echo ${IN_NOTE} >&3; rm open; echo ready; read _`;
  const holder = spawn("sh", ["-c", script], { cwd: room.at("temp"), detached: true });
  await once(holder.stdout, "data");
  const found = plainText(room, holder.pid);
  holder.stdin.end();
  expect(found).toEqual([...Object.keys(planted), `${room.at("temp", "open")} (deleted)`]);
});
