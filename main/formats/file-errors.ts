import { UserError } from "../text/user-error.ts";

const CAUSES: Record<string, [code: string, cause: string]> = {
  ENOENT: ["not-found", "There is no such file or folder."],
  ENOTDIR: ["not-found", "There is no such file or folder."],
  EISDIR: ["not-a-file", "This is a folder, where a file is needed."],
  ELOOP: ["not-found", "This link leads in a circle."],
  ENAMETOOLONG: ["not-found", "The name is too long."],
  EACCES: ["no-permission", "Permission is denied."],
  EPERM: ["no-permission", "Permission is denied."],
  EROFS: ["no-permission", "The disk is read-only."],
  EBUSY: ["file-busy", "Another program is using the file."],
  EEXIST: ["file-exists", "The file already exists."],
  ENOSPC: ["disk-full", "The disk is full."],
  EFBIG: ["disk-full", "The file is too large for this disk."],
  EDQUOT: ["disk-full", "The disk quota is used up."],
};

export function fileError(code: string, file: string, cause: string, line?: number): UserError {
  return new UserError(code, `${file}${line === undefined ? "" : `, line ${line}`}: ${cause}`);
}

export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** A failure of the file system in the user's words. Any other error is returned as it is. */
export function explained(error: unknown, file: string): unknown {
  const known = CAUSES[systemCode(error)];
  return known ? fileError(known[0], file, known[1]) : error;
}
