import type { Device, DeviceChoice, Provider } from "../neural/device.ts";
import { chooseDevice, type Probe } from "../neural/gpus.ts";
import { openLearner, type Learner, type Loss, type Seat } from "./learner.ts";
import type { LessonPlan } from "./lesson.ts";
import { clearGradients, type SharedState } from "./shared-state.ts";
import { startThread } from "./thread.ts";

/** The threads that train one network together, or the one thread that drives a GPU. */
export interface Team {
  device: () => Device;
  step: (step: number, rate: number) => Promise<Loss>;
  close: () => Promise<void>;
}

function inThread(seat: Seat): Learner {
  const thread = startThread<Learner>("learner-thread", import.meta.url, seat);
  return {
    learn: (step) => thread.call("learn", step),
    update: (step, rate) => thread.call("update", step, rate),
    close: thread.close,
  };
}

async function closeAll(learners: Learner[]): Promise<void> {
  await Promise.all(learners.map((learner) => learner.close()));
}

/** This thread's learner comes last, so that the others have their orders before it blocks. */
async function seatAll(
  plan: LessonPlan,
  state: SharedState,
  provider: Provider,
): Promise<Learner[]> {
  const count = provider === "cpu" ? state.gradients.length : 1;
  const seat = (index: number): Seat => ({ plan, state, shard: { index, count }, provider });
  const others = Array.from({ length: count - 1 }, (_, i) => inThread(seat(i + 1)));
  try {
    return [...others, await openLearner(seat(0))];
  } catch (error) {
    await closeAll(others);
    throw error;
  }
}

/** The gradient of the first batch. */
async function probe(plan: LessonPlan, state: SharedState, provider: Provider): Promise<Probe> {
  const learner = await openLearner({ plan, state, shard: { index: 0, count: 1 }, provider });
  return {
    async run() {
      await learner.learn(0);
      const gradient = state.gradients[0].slice();
      clearGradients(state);
      return gradient;
    },
    close: learner.close,
  };
}

export async function openTeam(
  plan: LessonPlan,
  state: SharedState,
  choice: DeviceChoice,
): Promise<Team> {
  const open = (provider: Provider): Promise<Probe> => probe(plan, state, provider);
  const trial = { open, tolerance: 0.01, threads: state.gradients.length };
  let device: Device = choice === "cpu" ? { provider: "cpu" } : await chooseDevice(choice, trial);
  let learners = await seatAll(plan, state, device.provider);

  async function learn(step: number): Promise<Loss[]> {
    try {
      return await Promise.all(learners.map((learner) => learner.learn(step)));
    } catch (error) {
      if (choice !== "auto" || device.provider === "cpu") throw error;
      // The weights are on the host, so nothing is lost but this step's gradient.
      await closeAll(learners.splice(0)).catch(() => undefined);
      clearGradients(state);
      device = { provider: "cpu", fallback: "gpu-failed" };
      learners = await seatAll(plan, state, "cpu");
      return learn(step);
    }
  }

  return {
    device: () => device,
    async step(step, rate) {
      const losses = await learn(step);
      await Promise.all(learners.map(async (learner) => learner.update(step, rate)));
      return losses.reduce((a, b) => ({ sum: a.sum + b.sum, count: a.count + b.count }));
    },
    close: () => closeAll(learners),
  };
}
