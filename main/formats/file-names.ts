const LONGEST_BYTES = 200;
const UNSAFE = /[\p{Cc}\p{Cs}<>:"/\\|?*]|^[.~ -]|[. ]$/gu;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/** Turns notes' ids into names, without an ending, that are safe and distinct on every system. */
export function fileNamer(): (id: string) => string {
  const uses = new Map<string, number>();
  return (id) => {
    let stem = id.slice(0, LONGEST_BYTES);
    while (Buffer.byteLength(stem) > LONGEST_BYTES) stem = stem.slice(0, -1);
    stem = stem.replace(UNSAFE, "_").replace(WINDOWS_DEVICE, "_") || "note";
    for (let name = stem; ;) {
      const key = name.normalize().toUpperCase();
      const count = uses.get(key) ?? 0;
      uses.set(key, count + 1);
      if (count === 0) return name;
      name = `${name}-${count + 1}`;
    }
  };
}
