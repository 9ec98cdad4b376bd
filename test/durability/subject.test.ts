import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../api/scratch.ts";
import { CHECKOUT } from "./server.ts";
import { Subject } from "./subject.ts";

const file = scratch();

test.skipIf(process.platform === "win32")(
  "the check after a kill notices an edit that is lost",
  async () => {
    const subject = new Subject(CHECKOUT, file(), file(), 1);
    onTestFinished(() => subject.server.close());
    await subject.create();
    await subject.reopenAndCheck();
    await subject.edit(subject.random);
    subject.server.kill("all");
    await subject.server.close();
    rmSync(`${subject.path}-wal`);
    await expect(subject.reopenAndCheck()).rejects.toThrow(/is "", not/);
  },
);
