import { existsSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tryCues } from "../../main/terms/cue-trial.ts";
import { EFFECTS, isQualifier, PLACES } from "../../main/terms/cues.ts";
import { qualifierOf } from "../../main/terms/qualifiers.ts";
import { defaultCues } from "../../main/workflows/cues.ts";
import { corpus } from "../bench/corpora.ts";
import { negexCases, scoreCases } from "../bench/negation.ts";
import { marked } from "../text/marked.ts";

const qualify = qualifierOf(defaultCues());

/** In the markup a span's category is the initials of its qualifiers, or 0 for none. */
function check(sentence: string, run = qualify) {
  const { text, spans } = marked(sentence);
  const found = run(text, spans).map(({ start, end, qualifiers }) => {
    const initials = Object.keys(qualifiers ?? {}).map((name) => name[0]);
    return `${text.slice(start, end)} ${initials.join("") || "0"}`;
  });
  expect(found).toEqual(spans.map((it) => `${text.slice(it.start, it.end)} ${it.category}`));
}

const SENTENCES = {
  English: [
    "No [chest pain](n). Has a [cough](0).",
    "Denies [fever](n), [chills](n), [shortness of breath at night](n), or [rash](n).",
    "No [fever](n) but a dry [cough](0).",
    "No [fever](n), has [cough](0).",
    "No [fever](n), [cough](0) for 3 days.",
    "No [fever](n) and the [rash](0) is fading.",
    "No [nausea](n) after [morphine](0), [vomiting](n) or [itch](n).",
    "No change in the [effusion](0). Not only [asthma](0).",
    "HER2-negative [breast cancer](0). Not a smoker, [COPD](0).",
    "☐ [Diabetes](n) ☒ [Asthma](0)",
    "Gram negative [sepsis](0).",
    "[Embolism](n) was ruled out. [Pneumonia](p) cannot be ruled out.",
    "Rule out [sepsis](p). [Stroke](p)? Return if [fever](p).",
    "No suspicion of [fracture](n).",
    "Possible [pneumonia](p) without [effusion](n).",
    "[CT](0) was negative for [bleeding](n).",
    "[HIV](n), [HBV](n) and [HCV](n) negative.",
    "[Cough](0), [HIV](n) negative.",
    "[HIV](n) negative in 2019. [Embolism](n) was ruled out early. Has negative [troponin](n).",
    "Denies [fever](n), [shortness of breath at night](n), [chest pain](n).",
    "Has not noted any [blood](n). [Fracture](n) not seen on [CT](0).",
    "Now [pain](n)-free.",
    "History of [asthma](h), [gout](h) and [migraine](h), now with [fever](0).",
    "No history of [diabetes](nh).",
    "A two-day history of [fever](0). [Stroke](h) 5 years ago.",
    "Her mother had [breast cancer](o). [Diabetes](o) in his father.",
    "Came with her mother for [fever](0). Mother reports [cough](0).",
    "No family history of [cancer](no).",
    "So far [pain](0) is mild.",
    "[Pain](0) (no [fever](n)) and [cough](0).",
    "No E. coli [infection](n). No [hepatitis B](n). [Cough](0).",
  ],
  Swedish: [
    "Ingen [feber](n). Har [hosta](0).",
    "INGEN [FEBER](n), [FROSSA](n) ELLER [HOSTA](n).",
    "Fo\u0308rnekar [yrsel](n).",
    "Ingen [feber](n), men [hosta](0).",
    "Ingen [feber](n), lätt [hosta](0).",
    "Ingen [feber](n), [hosta](0) sedan igår.",
    "Varken [yrsel](n) eller [illamående](n).",
    "Inte [astma](n) utan [KOL](0).",
    "Ingen [feber](n), buk utan [ömhet](n).",
    "[Lungemboli](p) kan inte uteslutas. Kan inte utesluta [fraktur](p).",
    "[Fraktur](n) kan uteslutas.",
    "Inga hållpunkter för [infarkt](n). Ingen misstanke om [sepsis](n).",
    "Misstänkt [stroke](p), tar [Trombyl](0). Ev. [pneumoni](p).",
    "Kan inte sova av [smärta](0). Inte bara [hosta](0).",
    "Ingen effekt av [Alvedon](0).",
    "[Nitrit](n) neg, [protein](0) pos. Neg [troponin](n).",
    "Har inte märkt någon [svullnad](n). [Hostar](n) inte.",
    "Ingen känd [allergi](n). Det finns inte någon [fraktur](n). [Ödem](n) föreligger ej.",
    "Är [feber](n)fri.",
    "Tidigare [hjärtinfarkt](h), nu [bröstsmärta](0). Tidigare frisk man med [feber](0).",
    "Modern hade [diabetes](o). [Astma](o) i släkten.",
    "Enligt modern [feber](0).",
  ],
  Chinese: [
    "否认[高血压](n)。",
    "否认[肝炎](nh)、[结核](nh)病史，[高血压](h)病史10年。",
    "否认[冠心病](n)，[慢性支气管炎](n)。",
    "无[发热](n)、[寒战](n)及[盗汗](n)，有[咳嗽](0)。",
    "无[恶心](n)，[呕吐](n)，[腹痛](0)明显。",
    "无[发热](n)，[咳嗽](0)3天。",
    "无[发热](n) 偶有[咳嗽](0)",
    "无[头晕](n)、[无力](n)、[心悸](n)。",
    "无明显诱因出现[胸痛](0)。",
    "行无创[通气](0)，四肢无力伴[麻木](0)。",
    "不伴[咯血](n)，未闻及[啰音](n)，未[呕吐](n)。",
    "[乙肝表面抗原](n)阴性，[压痛](n)（－）[反跳痛](0)（+）。",
    "[HBsAg](n)、[HCV](n)均阴性。",
    "不排除[肺炎](p)。[肺癌](p)可能性大。[结核](p)待排。",
    "既往有[糖尿病](h)，3天前出现[胸闷](0)。",
    "母亲患[乳腺癌](o)。母亲代诉患儿[发热](0)。",
    "无[发热](n)但[咳嗽](0)。",
  ],
  "where a list ends": [
    "No known [allergies](n), [diabetes](0).",
    "No acute distress, [jaundiced](0).",
    "No allergies, [asthma](n) or [eczema](n). No [fever](n), [allergies](n), [rash](n).",
    "No complaints of [fever](n), [chills](n).",
    "Inga kända [allergier](n), [diabetes](0).",
    "否认药物[过敏](nh)史，[高血压](0)。否认过敏史、[糖尿病](n)。",
    "No [trauma](n), severe [back pain](0). No [mass](n) and a small [infarct](0).",
    "No [consolidation](n), large [effusion](n) or [pneumothorax](n).",
    "Denies [fever](n), [chills](n), increased [thirst](n), [weight loss](n).",
    "Ingen [feber](n), kraftig [huvudvärk](0). Ingen [blödning](n), står på [Waran](0).",
    "No [fever](n), +[chills](0). H/o [DVT](h), on [warfarin](0).",
    "History of [gout](h), [cancer](h) status post [surgery](h).",
    "No [seizures](n) on [valproate](0) and [lithium](0). Not currently on [insulin](n).",
    "No significant [worsening](n) of her [dyspnea](0). No progression of the [tumour](0).",
    "CT without [contrast](n) shows [appendicitis](0).",
    "既往体健，[发热](0)2天。父母健在，[头痛](0)1周。",
  ],
  "double negation": [
    "Unable to walk without [pain](0). Not without [pain](0). Walks without [pain](n).",
    "Cannot stand or walk for long without [dizziness](0) or [nausea](0).",
    "Unable to sleep, without [fever](n). Cannot walk and is without [pain](n).",
    "Kan inte gå utan [smärta](0). Inte utan [smärta](0). Går utan [smärta](n).",
    "不无[疼痛](0)。并非没有[胸闷](0)。不否认[饮酒](0)。",
    "Not yet [pain](0)-free. Never [seizure](0) free. No [fever](n), [pain](n) free.",
    "Inte helt [smärt](0)fri. Inte [smärtfri](n). Ingen [feber](n) ej [hosta](n).",
  ],
  "results, advice and drugs": [
    "[HIV](n) neg [HBV](n) neg [HCV](0) pos",
    "Had a negative [stress test](n) last month.",
    "ROS: (+) [headache](0), (-) [fever](n). [Rash](n) (-) [edema](0) (+)",
    "[Chest pain](0) ?[angina](p). [Pneumonia](p) vs [atelectasis](p). [Cough](0)? Yes.",
    "[Dyspnea](0) likely due to [heart failure](p). [Anemi](0), troligen pga [blödning](p).",
    "Seek care if you develop [fever](p), [chills](p). Call if [fever](p), take [aspirin](0).",
    "Söka akut vid [bröstsmärta](p), [andnöd](p).",
    "需进一步排除[肺栓塞](p)。若[胸痛](p)加重。[发热](0)待查。",
    "[Pneumonia](n), resolved. [Nausea](n) has subsided. [Rash](0) has not yet resolved.",
    "[Yrseln](n) försvann. [皮疹](n)消退，[黄疸](0)较前消退。",
    "[Warfarin](h) was discontinued. Do not stop [prednisone](0). Refused [heparin](n).",
    "[Waran](h) utsatt. Utsatt för [våld](0). Avböjer [cytostatika](n).",
    "已停用[华法林](h)。建议停用[阿司匹林](0)。拒绝[化疗](n)。[冠心病](h)史3年。",
    "[Cough](0) began two months ago. Father had early onset [dementia](o).",
    "Mom denies [fever](n). Hustrun säger att han har [apnéer](0). 女儿诉其[健忘](0)。",
  ],
  "forms and sections": [
    "[Fever](n): no\n[Cough](0): yes\n[Allergies](n): none\n[rash](0)",
    "[Fever](n): no [Cough](0): yes",
    "[Nausea](n)/[vomiting](n) - no. [Smoking](n)? No.",
    "[Pneumonia](0): no [fever](n).",
    "[Feber](n): nej\r\n[Hosta](0): ja",
    "[发热](n)：无；[咳嗽](0)：有",
    "ingen [feber](n)\n[hosta](0)",
    "She has had a cough for some days and has no\n[fever](n) or\n[rash](n).",
    "Family history:\n[Asthma](o). [Gout](o)\nMother: [stroke](o)\nPlan: [aspirin](0)",
    "FAMILY HISTORY\n- [asthma](o)\n\n[Fever](0).",
    "Hereditet: [diabetes](o).\n[Feber](0) i två dagar.",
    "Family history: [asthma](o). Patient has [fever](0).",
    "家族史：[高血压](o)。查体：[水肿](0)。",
    "Past medical history: [asthma](h), no [diabetes](nh).",
    "Denies:\n- [fever](n)\n- [rash](n)\n\n[Cough](0).",
  ],
};

describe.for(Object.entries(SENTENCES))("%s", ([, sentences]) => {
  test.for(sentences)("%j", (sentence) => check(sentence));
});

test("a body part is not absent because its pain is", () => {
  const { text, spans } = marked("Ingen [smärta](disorder) i [knät](Body_Part).");
  expect(qualify(text, spans).map((span) => span.qualifiers)).toEqual([
    { negated: true },
    undefined,
  ]);
});

test("what a span already says stays, and the given span is not changed", () => {
  const span = { start: 14, end: 20, category: "D", qualifiers: { negated: false, side: "left" } };
  const [{ qualifiers }] = qualify("No history of asthma", [Object.freeze(span)]);
  expect(qualifiers).toEqual({ negated: false, side: "left", historical: true });
  expect(span.qualifiers).toEqual({ negated: false, side: "left" });
});

test("a user's cues extend the defaults, and a false cue switches one off", () => {
  const own = qualifierOf([
    ...defaultCues(),
    { phrase: "Sans", effect: "negated", place: "before" },
    { phrase: "denies", effect: "ignore" },
  ]);
  check("sans [fever](n). Denies [cough](0).", own);
});

test("every default cue has an effect, and a place exactly if it qualifies", () => {
  const sound = defaultCues().filter(
    ({ effect, place }) =>
      EFFECTS.includes(effect) && (isQualifier(effect) ? PLACES.includes(place!) : !place),
  );
  expect(sound).toHaveLength(defaultCues().length);
});

test("in any text, a span gets the same alone as among others, and twice as once", async () => {
  const piece = fc.oneof(
    fc.constantFrom(...defaultCues().map(({ phrase }) => phrase)),
    fc.constantFrom(...Array.from(" ,.:()-?、\n\t🙂痛"), " pain ", " no ", "Family history"),
  );
  const texts = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  const property = fc.property(texts, (text) => {
    const spans = text.split("").map((_, start) => ({ start, end: start + 1, category: "D" }));
    const together = qualify(text, spans);
    expect(spans.flatMap((span) => qualify(text, [span]))).toEqual(together);
    expect(qualify(text, together)).toEqual(together);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a trial shows the cues and their reach", () => {
  expect(tryCues(defaultCues(), "No chest pain, but cough")).toEqual([
    { text: "No ", cue: true, qualifiers: [] },
    { text: "chest pain, ", cue: false, qualifiers: ["negated"] },
    { text: "but cough", cue: false, qualifiers: [] },
  ]);
});

test.runIf(existsSync(corpus("negex/dev.tsv")))("negation F1 on the NegEx kit's dev half", () => {
  expect(scoreCases(negexCases(), "negated").f1).toBeGreaterThanOrEqual(0.97);
});
