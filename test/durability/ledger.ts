import assert from "node:assert/strict";

/**
 * What the project may hold under each key: the last value acknowledged, and any sent since whose
 * answer never came.
 */
export class Ledger<Value> {
  readonly #possible = new Map<string, Value[]>();
  readonly #initial: Value;
  acknowledged = 0;

  constructor(initial: Value) {
    this.#initial = initial;
  }

  keys(): string[] {
    return [...this.#possible.keys()];
  }

  possible(key: string): Value[] {
    return this.#possible.get(key) ?? [this.#initial];
  }

  async write<Result>(key: string, value: Value, send: () => Promise<Result>): Promise<Result> {
    this.#possible.set(key, [...this.possible(key), value]);
    const result = await send();
    this.#possible.set(key, [value]);
    this.acknowledged++;
    return result;
  }

  /** Throws if the project holds anything else. From now on, only this will do. */
  found(key: string, value: Value): void {
    const possible = this.possible(key);
    assert(
      possible.includes(value),
      `${key} is ${JSON.stringify(value)}, not ${JSON.stringify(possible)}`,
    );
    this.#possible.set(key, [value]);
  }
}
