export const NO_KEY = 0;

/** Model files hold these hashes, so a change here needs a new model format. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

export function hashOf(text: string, seed: number, start = 0, end = text.length): number {
  let hash = Math.imul(seed, 0x9e3779b9);
  for (let i = start; i < end; i++) hash = mix(hash, text.charCodeAt(i));
  return hash || 1;
}

/** Numbers keys from 1 in the order they are added. Open addressing is far faster than a `Map`. */
export class KeyIndex {
  readonly keys: number[] = [];
  /** Pairs of a key and its id, at most a quarter of them in use. */
  private cells = new Int32Array(1024);

  /** 0 for a key that was never added, and for `NO_KEY`. */
  idOf(key: number): number {
    return key === NO_KEY ? 0 : this.cells[this.cellOf(key) + 1];
  }

  add(key: number): number {
    const id = this.idOf(key);
    if (id !== 0 || key === NO_KEY) return id;
    this.place(key, this.keys.push(key));
    if (this.keys.length * 8 > this.cells.length) {
      this.cells = new Int32Array(this.cells.length * 2);
      this.keys.forEach((each, i) => this.place(each, i + 1));
    }
    return this.keys.length;
  }

  private place(key: number, id: number): void {
    const cell = this.cellOf(key);
    this.cells[cell] = key;
    this.cells[cell + 1] = id;
  }

  private cellOf(key: number): number {
    const { cells } = this;
    const mask = cells.length - 2;
    let cell = key & mask;
    while (cells[cell] !== key && cells[cell] !== NO_KEY) cell = (cell + 2) & mask;
    return cell;
  }
}

export function indexOf(keys: Iterable<number>): KeyIndex {
  const index = new KeyIndex();
  for (const key of keys) index.add(key);
  return index;
}
