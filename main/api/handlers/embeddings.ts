import { parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { nearestNeighbours, type Embeddings } from "../../learning/embeddings.ts";
import { embeddingSettings } from "../../recipes/dnn/settings.ts";
import { joinChunks, readChunk } from "../../store/chunks.ts";
import type { Db } from "../../store/connection.ts";
import { getItem, listItems, publishItem, type Item } from "../../store/items.ts";
import { unpackEmbeddings, type StoredEmbeddings } from "../../workflows/tasks/embeddings.ts";
import type { Project } from "../project.ts";
import { describeSettings } from "../recipes.ts";
import type { Handlers } from "../session.ts";
import type { EmbeddingsInfo } from "../types.ts";

function infoOf({ id, name, created, details }: Item<"embeddings">): EmbeddingsInfo {
  return { id, name, created, ...details };
}

function publish(db: Db, { item, details }: StoredEmbeddings, name: string): EmbeddingsInfo {
  return infoOf(publishItem(db, "embeddings", item, name, details));
}

/** The embeddings last asked about, since a user looks up one token after another. */
const lastUsed = new WeakMap<Project, { id: number; embeddings: Promise<Embeddings> }>();

function embeddingsOf(project: Project, id: number): Promise<Embeddings> {
  getItem(project.db, "embeddings", id);
  if (lastUsed.get(project)?.id !== id) {
    const bytes = joinChunks((position) =>
      setImmediate(readChunk(project.db, "embeddings", id, position)),
    );
    lastUsed.set(project, { id, embeddings: bytes.then(unpackEmbeddings) });
  }
  return lastUsed.get(project)!.embeddings;
}

export const embeddingHandlers: Handlers<"embeddings"> = {
  "embeddings.list": (_, { db }) => listItems(db, "embeddings").map(infoOf),
  "embeddings.settings": () => describeSettings(embeddingSettings),
  "embeddings.train": ({ name = "embeddings", ...request }, { project }) =>
    project.job({ kind: "embeddings", name, changes: ["embeddings"] }, async ({ db, run }) =>
      publish(db, await run("trainEmbeddings", request), name),
    ),
  "embeddings.import": ({ path, name = parse(path).name }, { project }) =>
    project.job({ kind: "import", name, changes: ["embeddings"] }, async ({ db, run }) =>
      publish(db, await run("importEmbeddings", { path }), name),
    ),
  "embeddings.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportEmbeddings", request)),
  "embeddings.neighbours": async ({ id, token, count }, { project }) =>
    nearestNeighbours(await embeddingsOf(project, id), token, count),
  "embeddings.delete": ({ id }, { project }) => project.delete("embeddings", id, "embeddings"),
};
