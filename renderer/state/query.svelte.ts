import { problemOf } from "./bridge.ts";

/**
 * The answer to a request that is made again whenever the state that it reads changes. The last
 * answer stays until the next is in, and one that comes too late is dropped.
 */
export class Query<Value> {
  value = $state.raw<Value>();
  error = $state.raw<unknown>();
  readonly problem = $derived(this.error ? problemOf(this.error) : undefined);
  loading = $state(false);

  /** `abandon` is called when a request that is still out is no longer wanted. */
  constructor(request: () => Promise<Value> | undefined, abandon?: () => void) {
    $effect(() => {
      let current = true;
      const settle = (value?: Value, error?: unknown): void => {
        if (current) [this.value, this.error, this.loading] = [value, error, false];
        current = false;
      };
      this.loading = true;
      Promise.resolve(request()).then(settle, (error) => settle(undefined, error));
      return () => {
        if (current) abandon?.();
        current = false;
      };
    });
  }
}
