import type { Preferences } from "../../main/desktop/contract.ts";
import { desktop } from "./bridge.ts";

/** What this computer remembers, outside any project. */
class Remembered {
  current: Preferences;

  constructor(current: Preferences) {
    this.current = $state.raw(current);
  }

  async change(changes: Partial<Preferences>): Promise<void> {
    this.current = await desktop("preferences", changes);
  }
}

export const preferences = new Remembered(await desktop("preferences", {}));
