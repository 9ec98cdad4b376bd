import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Room } from "./room.ts";

const CALLS = "connect,sendto,sendmsg,sendmmsg,?open,?creat,openat,openat2";

/** The command under strace, which follows every thread and process that it starts. */
export function traced(room: Room, command: string[]): string[] {
  const output = room.at("trace", randomUUID());
  return ["strace", "-ff", "--seccomp-bpf", "-qq", "-y", "-e", CALLS, "-o", output, ...command];
}

function callsIn(room: Room): string[] {
  return readdirSync(room.at("trace")).flatMap((name) =>
    readFileSync(room.at("trace", name), "utf8").split("\n"),
  );
}

/** Every call that named an internet address, loopback included, whether or not it got through. */
export function networkAttempts(room: Room): string[] {
  return callsIn(room).filter((call) => /sa_family=AF_INET/.test(call));
}

/** Every file that was opened for writing, including those deleted since. */
export function filesWritten(room: Room): string[] {
  const paths = callsIn(room)
    .filter((call) => /^creat|^open.*O_(WRONLY|RDWR)/.test(call))
    .flatMap((call) => /= \d+<(.*)>(\(deleted\))?$/.exec(call)?.[1] ?? []);
  // Devices, the kernel's settings and shared memory are not on a disk.
  return [...new Set(paths)].filter((path) => !/^\/(dev|proc|sys)\//.test(path));
}
