import { z } from "zod";
import { arrayPart, jsonPart, readArray, readJson, type Parts } from "./parts.ts";

/** Token `i` has the vector `vectors.subarray(i * width, (i + 1) * width)`. */
export interface Embeddings {
  tokens: string[];
  width: number;
  vectors: Float32Array;
}

export interface Neighbour {
  token: string;
  cosine: number;
}

/** The form under which a token is looked up. */
export function foldToken(token: string): string {
  return token.normalize("NFKC").toLowerCase();
}

/** The tokens nearest to `token`, the nearest first; none when it is not in the vocabulary. */
export function nearestNeighbours(embeddings: Embeddings, token: string, count = 10): Neighbour[] {
  const { tokens, width, vectors } = embeddings;
  const exact = tokens.indexOf(token);
  const query = exact >= 0 ? exact : tokens.indexOf(foldToken(token));
  if (query < 0) return [];
  const dot = (a: number, b: number): number => {
    let sum = 0;
    for (let k = 0; k < width; k++) sum += vectors[a * width + k] * vectors[b * width + k];
    return sum;
  };
  const queryNorm = Math.sqrt(dot(query, query));
  return tokens
    .map((other, i) => ({
      token: other,
      cosine: dot(query, i) / (queryNorm * Math.sqrt(dot(i, i)) || 1),
    }))
    .filter((_, i) => i !== query)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, count);
}

const CARD = z.object({ tokens: z.array(z.string()), width: z.int().positive() });

export function embeddingParts({ tokens, width, vectors }: Embeddings): Parts {
  return { "embeddings.json": jsonPart({ tokens, width }), embeddings: arrayPart(vectors) };
}

/** The embeddings that a model started from, if it kept any. */
export function embeddingsIn(parts: Parts): Embeddings | undefined {
  if (!("embeddings" in parts)) return undefined;
  const { tokens, width } = readJson(parts, "embeddings.json", CARD);
  const vectors = readArray(parts, "embeddings", Float32Array, tokens.length * width);
  return { tokens, width, vectors };
}
