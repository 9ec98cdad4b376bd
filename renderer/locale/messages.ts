import { annotation } from "./en/annotation.ts";
import { evaluation } from "./en/evaluation.ts";
import { exchange } from "./en/exchange.ts";
import { frame } from "./en/frame.ts";
import { learning } from "./en/learning.ts";
import { reading } from "./en/reading.ts";
import { overview } from "./en/overview.ts";
import { teaching } from "./en/teaching.ts";
import { teamwork } from "./en/teamwork.ts";
import { vocabulary } from "./en/vocabulary.ts";
import { language } from "./language.ts";

const translations = import.meta.glob<Record<string, object>>("./{sv,zh}/*.ts", { eager: true });

/** An area is exported under its file's name, from each language's folder. */
function translated<Words>(area: Record<string, Words>): Words {
  const [[name, english]] = Object.entries(area);
  return (translations[`./${language}/${name}.ts`]?.[name] as Words) ?? english;
}

/** All the window's words. */
export const t = {
  ...translated({ frame }),
  ...translated({ reading }),
  ...translated({ exchange }),
  ...translated({ learning }),
  ...translated({ vocabulary }),
  ...translated({ evaluation }),
  ...translated({ annotation }),
  ...translated({ overview }),
  ...translated({ teaching }),
  ...translated({ teamwork }),
};
