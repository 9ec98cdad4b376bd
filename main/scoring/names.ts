/** The words of a name in lower case, however it is written: "BodyPart" gives "body part". */
export function foldName(name: string): string {
  const words = name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join(" ") ?? name).normalize("NFKC").toLowerCase();
}
