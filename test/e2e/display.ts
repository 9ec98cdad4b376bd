import { beforeAll } from "vitest";
import { virtualDisplay } from "../../scripts/system.ts";

/**
 * Keeps the file's windows apart from those of the files that run beside it. A window that opens or
 * closes on the same display takes the focus and ends a drag, and all of them share a clipboard.
 */
export function useOwnDisplay(): void {
  beforeAll(async () => {
    const display = await virtualDisplay();
    if (display) process.env.DISPLAY = display.name;
    return display?.stop;
  });
}
