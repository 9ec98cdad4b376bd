import type { teaching as english } from "../en/teaching.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const teaching: typeof english = {
  teach: {
    empty: {
      title: "用您的病历教模型",
      text: "导入病历，修正模型给出的建议，再用修正结果重新训练。",
    },
    review: { title: "1. 审核", hint: "模型最没把握的病历排在最前，因为它从中学到的最多。" },
    layer: "审核结果保存到",
    queue: {
      title: "审核队列",
      noSuggestions: "还没有模型给出建议。可以先运行一个模型，也可以直接从空白开始。",
      left: (notes) => `${counts.notes(notes)}待审核`,
      start: "开始审核",
      finished: "没有待审核的病历了。",
    },
    retrain: {
      title: "2. 重新训练",
      hint: "从已审核的病历中学习，并为其余病历生成新的建议。",
      reviewed: (notes) => `已审核 ${counts.notes(notes)}`,
      action: "重新训练",
      options: "方案和术语表",
      done: (model, notes) => `“${model}”已就绪，并为 ${counts.notes(notes)}生成了建议。`,
    },
    measure: {
      title: "3. 衡量",
      hint: "由建议修正而来的标注会抬高模型得分，因此改用盲标的随机样本评分。",
      sample: "盲标样本",
      noSample: "请先抽取样本，以免模型学到其中的病历。",
      draw: "抽取盲标样本…",
      progress: (done, notes) => `盲标样本：已标注 ${count(done)} / ${count(notes)}`,
      annotate: "进行盲标",
    },
    curve: {
      title: "F1 随已审核病历数的变化",
      reviewed: "已审核病历数",
      none: "每重新训练一次，曲线上就增加一个点。",
      basis: (notes) => `在 ${counts.notes(notes)}上的严格 F1。范围为 95% 置信区间。`,
      leftOut: (notes) => `已排除模型学习过的 ${counts.notes(notes)}。`,
    },
  },
  origin: {
    title: "预填来源",
    nothing: "无",
    unknown: "未知",
    sentence: (layer) => {
      if (layer) return `由“${layer}”预填`;
      return layer === null ? "标注时未使用建议" : "是否预填未知";
    },
  },
};
