import type { settings as swedish } from "../sv/settings.ts";

export const settings: typeof swedish = {
  labels: {
    affixes: "词缀",
    batch: "批大小",
    decay: "衰减",
    depth: "深度",
    dropout: "随机失活",
    embeddingEpochs: "词向量轮数",
    embeddingWindow: "词向量窗口",
    epochs: "轮数",
    hidden: "隐藏单元",
    internalWeight: "内部权重",
    iterations: "迭代次数",
    labelledShare: "已标注比例",
    learningRate: "学习率",
    millionCharacters: "字符数（百万）",
    millionTokens: "词元数（百万）",
    minIdf: "最小 IDF",
    minMargin: "最小间隔",
    minSimilarity: "最小相似度",
    regularisation: "正则化",
    search: "参数搜索",
    width: "宽度",
    window: "窗口",
  },
  hints: {
    "Weight of a phrase's own words": "短语自身词语的权重",
    "Context words on each side, weighted 1/k": "每侧的上下文词数，按 1/k 加权",
    "Least mean IDF of a noun phrase's words": "名词短语中各词平均 IDF 的下限",
    "Least cosine similarity to the nearest category": "与最近类别的余弦相似度下限",
    "Least lead of the nearest category over the next, as a share of its similarity":
      "最近类别领先次近类别的最小幅度，按其相似度的比例计",
    "Stacked LSTMs in each direction": "每个方向堆叠的 LSTM 层数",
    "Units in each LSTM": "每层 LSTM 的单元数",
    "Share of activations dropped": "被丢弃的激活值比例",
    "Adam's step size": "Adam 的步长",
    "Learning rate decay per epoch": "学习率每轮的衰减",
    "Characters in a window": "每个窗口的字符数",
    "Most passes over the data": "遍历数据的最多次数",
    "Most characters to train on, in millions, all passes together":
      "各轮合计最多训练的字符数（百万）",
    "Train five variants of depth, width, dropout and learning rate; keep the best":
      "按深度、宽度、随机失活和学习率训练五种组合，保留最佳者",
    "Strength of the penalty on the weights; 0 chooses it on held-out notes":
      "权重惩罚的强度；0 表示在留出病历上自动选择",
    "Prefixes, suffixes and word shape as features; auto is on for spaced scripts":
      "以前缀、后缀和词形为特征；auto 对以空格分词的文字开启",
    "Most iterations of L-BFGS": "L-BFGS 的最多迭代次数",
    "Least share of its matches in the gold that must be labelled, to keep a mention":
      "保留某个提及所需的最低比例：它在金标准中的匹配有多少已被标注",
    "Numbers in each token's embedding": "每个词元的向量维数",
    "HardTanh units": "HardTanh 单元数",
    "SGD's step size": "SGD 的步长",
    "Tokens in a window, for embeddings": "学习词向量时每个窗口的词元数",
    "Passes over the unlabelled text, for embeddings": "学习词向量时遍历未标注文本的次数",
    "Tokens in a window": "每个窗口的词元数",
    "Most tokens to train on, in millions, all passes together": "各轮合计最多训练的词元数（百万）",
    "Filters in each convolution": "每层卷积的滤波器数",
    Convolutions: "卷积层数",
    "Adam's largest step size": "Adam 的最大步长",
    "Passes over the data; 0 means 3, or up to 20 if the notes are few":
      "遍历数据的次数；0 表示 3 次，病历较少时最多 20 次",
    "Most word pieces read at once": "一次最多读取的子词数",
    "Word pieces in a step, about": "每步的大致子词数",
  },
};
