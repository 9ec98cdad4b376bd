import { lazy, withOut, type Adder } from "./options.ts";

export function addBackupCommands(add: Adder): void {
  withOut(
    add("backup", "write an encrypted, checked copy"),
    "the backup to write (.cbackup)",
  ).action(lazy(() => import("./project/backups.ts"), "backUp"));
  add("restore", "make a new project from a backup")
    .argument("<backup>", "the backup to read")
    .action(lazy(() => import("./project/backups.ts"), "restore"));
  add("passphrase", "change the passphrase").action(
    lazy(() => import("./project/backups.ts"), "changePassphrase"),
  );
}
