import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Where a program may keep things of its own accord, and the folder that holds the project. */
const SEARCHED = ["home", "temp", "logs", "work"];
/** What the user brings and what they ask for are plain text, and the trace names their files. */
const UNSEARCHED = ["inputs", "exports", "trace"];

/** The folders of a user who has never run Chartmark. */
export class Room {
  readonly folder: string;

  constructor(folder = realpathSync(mkdtempSync(join(tmpdir(), "chartmark-")))) {
    this.folder = folder;
    for (const name of [...SEARCHED, ...UNSEARCHED]) mkdirSync(this.at(name), { recursive: true });
    // GTK keeps its list of recent files here, if the folder is there.
    mkdirSync(this.at("home", ".local", "share"), { recursive: true });
  }

  at(...names: string[]): string {
    return join(this.folder, ...names);
  }

  get searched(): string[] {
    return SEARCHED.map((name) => this.at(name));
  }

  /** Bare, because ONNX Runtime keeps quiet of its own accord when CI or its own variable is set. */
  get env(): NodeJS.ProcessEnv {
    const { PATH, DISPLAY, XAUTHORITY, SystemRoot, ComSpec } = process.env;
    const [HOME, TMPDIR] = [this.at("home"), this.at("temp")];
    return { PATH, DISPLAY, XAUTHORITY, SystemRoot, ComSpec, HOME, TMPDIR, TEMP: TMPDIR };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * The command, in a network namespace with only loopback. /run is emptied, so that no local daemon
 * can look a name up on its behalf: any look-up must show as a packet of its own.
 */
export function sealed(command: string[]): string[] {
  const script = 'PATH=$PATH:/usr/sbin ip link set lo up && mount -t tmpfs none /run && exec "$@"';
  return ["unshare", "--map-root-user", "--net", "--mount", "sh", "-c", script, "sh", ...command];
}
