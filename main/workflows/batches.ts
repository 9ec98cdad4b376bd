export type Stream<Item> = AsyncIterable<Item> | Iterable<Item>;

/** Groups notes into batches of about `characters`, so that tiny notes cannot swell one either. */
export async function* batchesOf<Item extends { text: string }>(
  notes: Stream<Item>,
  characters: number,
  most: number,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let size = 0;
  for await (const note of notes) {
    batch.push(note);
    if ((size += note.text.length) < characters && batch.length < most) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Maps in order, with at most `width` items under way: more input is read only as output is taken. */
export async function* mapAhead<In, Out>(
  items: Stream<In>,
  width: number,
  map: (item: In) => Promise<Out>,
): AsyncGenerator<Out> {
  const underWay: Promise<Out>[] = [];
  try {
    for await (const item of items) {
      const result = map(item);
      // A failure is thrown when its turn comes; until then it must not count as unhandled.
      result.catch(() => {});
      if (underWay.push(result) >= width) yield await underWay.shift()!;
    }
    while (underWay.length > 0) yield await underWay.shift()!;
  } finally {
    await Promise.allSettled(underWay);
  }
}
