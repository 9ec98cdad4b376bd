import { UserError } from "../text/user-error.ts";
import { gather, multiply } from "./operators.ts";
import { ANY, constant, feed, type Shape, type Value } from "./value.ts";

export type Weights = Record<string, Float32Array>;

export interface Parameter extends Shape {
  name: string;
  /** First values are uniform within this distance of `centre`. */
  spread: number;
  centre?: (column: number) => number;
  /** Multiplies the learning rate. */
  rate?: number;
  /** A table of which a batch touches few rows; only those are updated. */
  sparse?: boolean;
}

export interface Dropout {
  name: string;
  columns: number;
  share: number;
}

function stored(weights: Weights, { name, rows, columns }: Parameter): Value {
  if (weights[name]?.length === rows * columns) return constant(weights[name], [rows, columns]);
  throw new UserError("damaged-model", "The model's weights do not fit its settings.");
}

/**
 * What a network's code is run against. Without weights it gives the training graph, to which
 * they are fed at each step; with weights it gives the graph that tags.
 */
export class Network {
  readonly parameters: Parameter[] = [];
  /** The fed values that need gradients. */
  readonly fed = new Map<string, Value>();
  /** Fed values that the host sums from the rows of a table, and the table of each. */
  readonly lookups = new Map<string, Parameter>();
  readonly dropouts: Dropout[] = [];
  readonly weights?: Weights;
  /** Whether layers may use 8-bit operators, which only the CPU has. */
  readonly int8: boolean;

  constructor(weights?: Weights, int8 = false) {
    this.weights = weights;
    this.int8 = int8;
  }

  /** Declares a parameter that is used outside the graph. */
  declare(parameter: Parameter): void {
    this.parameters.push(parameter);
  }

  parameter(parameter: Parameter): Value {
    const { name } = parameter;
    this.declare(parameter);
    if (this.weights) return stored(this.weights, parameter);
    this.fed.set(name, feed(name, parameter));
    return this.fed.get(name)!;
  }

  /**
   * Rows of a table that is too large to feed. In training the host looks them up, and takes their
   * gradient back to the table; in tagging the graph is fed their ids.
   */
  lookup(name: string, table: Parameter): Value {
    const { columns } = table;
    if (this.weights) {
      const ids = feed(name, { rows: ANY, columns: 1 }, "int32");
      return gather(stored(this.weights, table), ids);
    }
    if (!this.parameters.some((known) => known.name === table.name)) {
      this.declare({ ...table, sparse: true });
    }
    this.lookups.set(name, table);
    this.fed.set(name, feed(name, { rows: ANY, columns }));
    return this.fed.get(name)!;
  }

  /** The masks are fed, so that a seed gives the same model on every run. Tagging has none. */
  dropoutMask(shape: Shape, share: number): Value | undefined {
    if (this.weights || share === 0) return undefined;
    const name = `dropout${this.dropouts.length}`;
    this.dropouts.push({ name, columns: shape.columns, share });
    return feed(name, shape);
  }

  dropout(input: Value, share: number): Value {
    const mask = this.dropoutMask(input, share);
    return mask ? multiply(input, mask) : input;
  }
}
