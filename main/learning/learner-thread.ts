import { openLearner } from "./learner.ts";
import { serve } from "./thread.ts";

serve(openLearner);
