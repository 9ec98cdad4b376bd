import type { Agreement } from "../../api/types.ts";
import type { OutOptions } from "../options.ts";
import { printJson, printTable, tell } from "../output.ts";
import { idOf } from "./names.ts";
import { passphrase, withProject } from "./session.ts";

export function agreement(
  project: string,
  one: string,
  other: string,
  { json }: { json?: boolean },
): Promise<void> {
  return withProject(project, async (api) => {
    const layers: [number, number] = [
      await idOf(api, "layer", one),
      await idOf(api, "layer", other),
    ];
    const result = await api.call("annotators.agreement", { layers });
    if (json) return printJson(result);
    const row = (
      name: string,
      { first, second, both, f1, kappa }: Agreement["total"],
    ): (string | number)[] => [
      name,
      first,
      second,
      both,
      f1?.toFixed(3) ?? "",
      kappa?.toFixed(3) ?? "",
    ];
    const rows = [
      ...result.categories.map((each) => row(each.category, each)),
      row("total", result.total),
    ];
    await printTable([["category", "first", "second", "both", "F1", "kappa"], ...rows], 1);
    tell(`Notes that both have reviewed: ${result.notes}.`);
  });
}

export function send(project: string, name: string, { out, force }: OutOptions): Promise<void> {
  return withProject(project, async (api) => {
    const layer = await idOf(api, "layer", name);
    const secret = await passphrase({ file: true, confirm: true });
    const { notes } = await api.call("annotators.send", {
      layer,
      passphrase: secret,
      path: out,
      overwrite: force,
    });
    tell(`Wrote ${notes} notes of "${name}" to ${out}, encrypted.`);
  });
}

export function receive(project: string, path: string): Promise<void> {
  return withProject(project, async (api) => {
    const { layer, added, repeat } = await api.call("annotators.receive", {
      path,
      passphrase: await passphrase({ file: true }),
    });
    tell(
      repeat
        ? `This layer is already in the project, as "${layer.name}".`
        : `Added the layer "${layer.name}". Notes new to the project: ${added}.`,
    );
  });
}
