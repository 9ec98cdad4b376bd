/** For formats whose fields end at white space: "body part" is written as "body%20part". */
export function escapeSpaces(field: string): string {
  if (/^[\w-]*$/.test(field)) return field;
  return field.replace(/[\s\p{Cc}]|%(?=[0-9A-F]{2})/gu, encodeURIComponent);
}

export function unescapeSpaces(field: string): string {
  if (!field.includes("%")) return field;
  try {
    const plain = field.replace(/(?:%[0-9A-F]{2})+/g, decodeURIComponent);
    // Other tools' "50%41" was never an escape.
    return escapeSpaces(plain) === field ? plain : field;
  } catch {
    return field;
  }
}
