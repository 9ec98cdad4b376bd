import type { Evaluation, Focus } from "../../../main/api/types.ts";
import { pValue } from "../../../main/report/words.ts";
import type { evaluation as english } from "../en/evaluation.ts";
import { count, ratio } from "../numbers.ts";
import { counts } from "./counts.ts";

const unitOf = ({ patients }: Evaluation): string => (patients > 0 ? "患者" : "病历");

function subjectOf({ count: kind, category, against }: Focus): string {
  if (against) return `金标准为“${category}”，识别为“${against}”`;
  const kinds = { gold: "金标准中", correct: "正确", missed: "漏检", spurious: "误检" };
  const name = against === null && kind === "gold" ? kinds.missed : kinds[kind];
  return `${name}的${category ? `“${category}”` : ""}标注${against === null ? "（无对应标注）" : ""}`;
}

export const evaluation: typeof english = {
  evaluate: {
    results: "得分",
    layer: "模型图层",
    second: "对比图层",
    gold: "金标准",
    mode: "匹配方式",
    modes: {
      strict: { name: "严格", hint: "起点、终点和类别都与金标准一致，标注才算正确。" },
      overlap: { name: "重叠", hint: "与金标准中同类别的标注至少重叠一个字符，即算正确。" },
      boundaries: { name: "仅边界", hint: "起点和终点与金标准一致即算正确，不看类别。" },
      classification: { name: "仅分类", hint: "把金标准的边界交给模型，模型只判断类别。" },
      adjusted: { name: "按名词短语调整", hint: "先把金标准的标注扩展到所在的名词短语。" },
    },
    resolve: "选择金标准并运行模型…",
    merge: {
      open: "映射类别…",
      title: "映射类别",
      action: "应用",
      usedBy: "使用方",
      sides: (model, gold) => (model ? (gold ? "两者" : "模型") : "金标准"),
      countAs: "计为",
      countNamedAs: (category) => `将“${category}”计为`,
      ignore: "忽略",
      proposed: "可能对应",
      allSpurious: "将全部计为误检",
      allMissed: "将全部计为漏检",
      applied: (merges) =>
        merges
          .map(({ from, to }) => (to === null ? `忽略“${from}”。` : `将“${from}”计为“${to}”。`))
          .join(""),
    },
    measures: { precision: "精确率", recall: "召回率", f1: "F1" },
    counts: { gold: "金标准数", correct: "正确", missed: "漏检", spurious: "误检" },
    range: (interval, format) =>
      interval ? `${format(interval[0])} 至 ${format(interval[1])}` : "样本太少，无区间",
    explained: {
      f1: () => "精确率与召回率的调和平均数",
      precision: ({ correct, found }) => `识别出 ${count(found)} 处，其中 ${count(correct)} 处正确`,
      recall: ({ correct, gold }) => `金标准共 ${count(gold)} 处，识别出 ${count(correct)} 处`,
    },
    total: "总计",
    macro: "宏平均",
    byCategory: "各类别得分",
    scoresOf: (layer) => `“${layer}”的得分`,
    basis: (scored, device) =>
      `${counts.notes(scored.notes)}${scored.patients > 0 ? `，${counts.patients(scored.patients)}` : ""}${device ? `，标注设备：${device}` : ""}。范围是按${unitOf(scored)}计算的 95% 置信区间。点击任一计数可查看对应标注。`,
    chart: { title: "各类别 F1", hint: "含 95% 置信区间" },
    curve: { title: "精确率-召回率曲线", hint: "每个点只保留置信度不低于该值的标注" },
    noConfidences: (layer) => `${layer}（无置信度）`,
    byMode: "各匹配方式",
    score: "计算",
    needsModel: "需要模型",
    errors: "错误",
    errorsOf: (layer) => `“${layer}”的错误`,
    confusion: {
      title: "混淆矩阵",
      hint: "行是金标准的类别，列是模型的类别。仅类别有误的标注计入该类别所在列，不计入“漏检”。",
    },
    commonest: { missed: "最常见的漏检", spurious: "最常见的误检" },
    breakdown: {
      title: "分组结果",
      novelty: "见过与未见过的提及",
      noveltyHint: "训练中未出现过的提及能反映模型的泛化能力",
      mentions: "提及",
      seen: "训练中见过",
      unseen: "未见过",
      metadata: "按元数据",
      metadataHint: "报告也会包含此分组，不足十位患者的组会被合并",
      field: "分组依据",
      by: (field) => `按“${field}”分组的得分`,
      others: "其余全部",
      group: (name, notes) => `${name}（${counts.notes(notes)}）`,
    },
    leftOut: (notes) => `已排除模型训练时用过的 ${counts.notes(notes)}，以免得分虚高。`,
    overlapUnknown: "重叠情况未知：没有记录表明模型用哪些病历训练过。",
    prefilled: (layer) => `金标准由“${layer}”预填，该模型及类似模型的得分会偏高。`,
    ignored: (spans) => `此映射忽略了金标准中的 ${counts.spans(spans)}。`,
    notInGold: (categories) =>
      `金标准中没有 ${categories.join("、")}。如果只是名称不同，请映射类别。`,
    comparison: {
      name: "对比",
      difference: "前者减后者",
      better: (layer) => `“${layer}”的 F1 更高`,
      tie: "两者的 F1 没有明显差异",
      wins: ({ wins }, [first, second], scored) =>
        `按${unitOf(scored)}比较，“${first}”胜出 ${count(wins.first)} 例，“${second}”胜出 ${count(wins.second)} 例。`,
      test: ({ wilcoxon: { statistic, p } }, scored) =>
        `对各${unitOf(scored)}的 F1 作双侧 Wilcoxon 符号秩检验：W = ${count(statistic)}，${pValue(p, ratio)}。`,
    },
  },
  guide: {
    title: "新建评估",
    back: "返回得分",
    gold: {
      title: "选择金标准",
      text: "金标准是人工标注过的病历，用来给模型评分。",
      none: "还没有金标准。请标注一份随机样本，或导入已标注的病历。",
      noNotes: "请先导入病历，有无标注均可。",
      option: (name, notes, spans) => `${name}（${counts.notes(notes)}，${counts.spans(spans)}）`,
      sample: "标注样本…",
      another: "新建样本…",
      more: "继续标注样本",
      resume: "标注",
    },
    model: {
      title: "选择模型",
      text: "模型在本机运行。它训练时用过的病历不参与评分。",
      add: "添加模型文件…",
      import: "导入预测结果…",
      predictions: (layer) => `预测结果：${layer}`,
      orFolds:
        "也可以看看模型能从这份金标准学到多少：患者分为五份，每份由其余四份训练出的模型来标注。",
      folds: "交叉验证",
    },
    mapping: {
      title: "映射类别",
      text: "把一个类别计为另一个，或将其忽略，对双方同样生效。不会改动任何图层。",
    },
    run: "运行评估",
  },
  examples: {
    subject: subjectOf,
    mention: (mention) => `“${mention}”`,
    list: "示例",
    sides: { gold: "金标准：", predicted: "模型：" },
  },
  report: {
    open: "报告…",
    title: "对外报告",
    action: "保存…",
    fileName: "评估报告",
    intro: "只有预览中的内容会离开本机。报告为英文，除计数外只包含下列名称。",
    kinds: { layer: "图层", category: "类别", field: "字段", group: "分组" },
    realNames: "使用分组的真实名称",
    formats: {
      pdf: { name: "PDF" },
      html: { name: "HTML 网页" },
      csv: { name: "CSV 表格" },
      json: { name: "JSON" },
    },
    approve: "我已核对这些名称，同意对外提供",
    preview: "预览",
    withheld: {
      identifier: "该字段可能识别出个人，因此报告不含此分组。",
      "free-text": "该字段是自由文本，因此报告不含此分组。",
      "too-small": "患者达到十位的组不足两个，因此报告不含此分组。",
    },
  },
};
