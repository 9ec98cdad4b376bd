import { connect } from "../jobs/channel.ts";
import { audited } from "./auditing.ts";
import { checkCall } from "./checks.ts";
import { annotatorHandlers } from "./handlers/annotators.ts";
import { auditHandlers } from "./handlers/audit.ts";
import { categoryHandlers } from "./handlers/categories.ts";
import { cueHandlers } from "./handlers/cues.ts";
import { draftHandlers } from "./handlers/drafts.ts";
import { embeddingHandlers } from "./handlers/embeddings.ts";
import { exchangeHandlers } from "./handlers/exchange.ts";
import { layerHandlers } from "./handlers/layers.ts";
import { modelHandlers } from "./handlers/models.ts";
import { noteHandlers } from "./handlers/notes.ts";
import { projectHandlers } from "./handlers/project.ts";
import { scoreHandlers } from "./handlers/scores.ts";
import { taxonomyHandlers } from "./handlers/taxonomies.ts";
import { teachingHandlers } from "./handlers/teaching.ts";
import { termListHandlers } from "./handlers/term-lists.ts";
import { trainingHandlers } from "./handlers/training.ts";
import { Session, type Handlers } from "./session.ts";
import type { ApiEvent } from "./types.ts";

const handlers: Handlers<string> = {
  ...projectHandlers,
  ...exchangeHandlers,
  ...noteHandlers,
  ...categoryHandlers,
  ...teachingHandlers,
  ...annotatorHandlers,
  ...auditHandlers,
  ...layerHandlers,
  ...draftHandlers,
  ...scoreHandlers,
  ...termListHandlers,
  ...cueHandlers,
  ...taxonomyHandlers,
  ...modelHandlers,
  ...trainingHandlers,
  ...embeddingHandlers,
};

const session = new Session((event) => void client.emit(event).catch(() => {}));

const client = connect<{ emit: (event: ApiEvent) => void }>(process, {
  call(name: unknown, args: unknown): unknown {
    const call = checkCall(name, args);
    return session.serve(call.name, () =>
      audited(session.current, call.name, call.args, () =>
        handlers[call.name](call.args as never, session),
      ),
    );
  },
});

const shutDown = (): void => void session.close().finally(() => process.exit());
// Ctrl-C in a terminal reaches this process too, and the project should still be closed well.
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, shutDown);
