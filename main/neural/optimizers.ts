interface Adam {
  name: "adam";
  weightDecay?: number;
  /** How much of the running mean of the gradient's square each step keeps. */
  beta2?: number;
}

export type Optimizer = { name: "sgd" } | Adam;

/** Arrays of one length: every parameter, end to end. */
export interface OptimizerState {
  values: Float32Array;
  /** One for each thread. An update adds them up and clears them. */
  gradients: Float32Array[];
  /** Adam's running means of the gradient and of its square. */
  moments: Float32Array[];
}

/** Updates the numbers from `start` to `end`. */
export type Update = (start: number, end: number, rate: number) => void;

const [BETA_1, EPSILON] = [0.9, 1e-8];

export function momentCount(optimizer: Optimizer): number {
  return optimizer.name === "adam" ? 2 : 0;
}

function addUp(gradients: Float32Array[], start: number, end: number): void {
  const sum = gradients[0];
  for (let thread = 1; thread < gradients.length; thread++) {
    const other = gradients[thread];
    for (let i = start; i < end; i++) {
      sum[i] += other[i];
      other[i] = 0;
    }
  }
}

function sgd({ values, gradients }: OptimizerState): Update {
  const [gradient] = gradients;
  return (start, end, rate) => {
    addUp(gradients, start, end);
    for (let i = start; i < end; i++) {
      values[i] -= rate * gradient[i];
      gradient[i] = 0;
    }
  };
}

/** Kingma and Ba 2015, with weight decay apart from the gradient (Loshchilov and Hutter 2019). */
function adam({ values, gradients, moments }: OptimizerState, step: number, own: Adam): Update {
  const { weightDecay = 0, beta2 = 0.999 } = own;
  const [gradient] = gradients;
  const [means, squares] = moments;
  const correction = Math.sqrt(1 - beta2 ** (step + 1)) / (1 - BETA_1 ** (step + 1));
  return (start, end, rate) => {
    addUp(gradients, start, end);
    const size = rate * correction;
    const keep = 1 - rate * weightDecay;
    for (let i = start; i < end; i++) {
      const g = gradient[i];
      const mean = (means[i] = BETA_1 * means[i] + (1 - BETA_1) * g);
      const square = (squares[i] = beta2 * squares[i] + (1 - beta2) * g * g);
      values[i] = keep * values[i] - (size * mean) / (Math.sqrt(square) + EPSILON);
      gradient[i] = 0;
    }
  };
}

/** The update of the given step, counted from 0. */
export function updateFor(optimizer: Optimizer, state: OptimizerState, step: number): Update {
  return optimizer.name === "sgd" ? sgd(state) : adam(state, step, optimizer);
}
