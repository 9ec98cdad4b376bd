import { serveTasks } from "../../main/jobs/job-process.ts";
import { UserError } from "../../main/text/user-error.ts";

serveTasks<{ double: (n: number) => number }>({
  quadruple: async (n: number, host) => host.double(await host.double(n)),
  spin(_: never, _host, report) {
    report({ stage: "training", fraction: 0.5, point: { epoch: 1, training: 2 } });
    for (;;);
  },
  refuse() {
    throw new UserError("too-odd", "That is too odd.");
  },
  quote: (): unknown => JSON.parse("a patient's secret"),
  die: () => process.kill(process.pid, "SIGKILL"),
});
