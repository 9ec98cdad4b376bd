/** Labels by a setting's key, and hints by its English description. */
export const settings = {
  labels: {
    affixes: "Affix",
    batch: "Batchstorlek",
    decay: "Avklingning",
    depth: "Djup",
    dropout: "Dropout",
    embeddingEpochs: "Epoker för ordvektorer",
    embeddingWindow: "Fönster för ordvektorer",
    epochs: "Epoker",
    hidden: "Dolda enheter",
    internalWeight: "Inre vikt",
    iterations: "Iterationer",
    labelledShare: "Annoterad andel",
    learningRate: "Inlärningstakt",
    millionCharacters: "Miljoner tecken",
    millionTokens: "Miljoner token",
    minIdf: "Minsta IDF",
    minMargin: "Minsta marginal",
    minSimilarity: "Minsta likhet",
    regularisation: "Regularisering",
    search: "Sökning",
    width: "Bredd",
    window: "Fönster",
  },
  hints: {
    "Weight of a phrase's own words": "Vikten av frasens egna ord",
    "Context words on each side, weighted 1/k": "Kontextord på varje sida, viktade 1/k",
    "Least mean IDF of a noun phrase's words": "Lägsta medel-IDF för orden i en nominalfras",
    "Least cosine similarity to the nearest category": "Lägsta cosinuslikhet med närmaste kategori",
    "Least lead of the nearest category over the next, as a share of its similarity":
      "Närmaste kategoris minsta försprång före nästa, som andel av dess likhet",
    "Stacked LSTMs in each direction": "Staplade LSTM i varje riktning",
    "Units in each LSTM": "Enheter i varje LSTM",
    "Share of activations dropped": "Andel aktiveringar som nollställs",
    "Adam's step size": "Adams steglängd",
    "Learning rate decay per epoch": "Inlärningstaktens avklingning per epok",
    "Characters in a window": "Tecken i ett fönster",
    "Most passes over the data": "Högsta antal genomgångar av data",
    "Most characters to train on, in millions, all passes together":
      "Högsta antal tecken att träna på, i miljoner, alla genomgångar sammanlagt",
    "Train five variants of depth, width, dropout and learning rate; keep the best":
      "Träna fem varianter av djup, bredd, dropout och inlärningstakt och behåll den bästa",
    "Strength of the penalty on the weights; 0 chooses it on held-out notes":
      "Styrkan i straffet på vikterna; 0 väljer den på undanlagda anteckningar",
    "Prefixes, suffixes and word shape as features; auto is on for spaced scripts":
      "Prefix, suffix och ordform som särdrag; auto är på för skrift med mellanslag",
    "Most iterations of L-BFGS": "Högsta antal iterationer av L-BFGS",
    "Least share of its matches in the gold that must be labelled, to keep a mention":
      "Minsta andel av träffarna i facit som måste vara markerade för att ett omnämnande ska behållas",
    "Numbers in each token's embedding": "Tal i varje tokens ordvektor",
    "HardTanh units": "HardTanh-enheter",
    "SGD's step size": "Steglängd för SGD",
    "Tokens in a window, for embeddings": "Token i ett fönster, för ordvektorer",
    "Passes over the unlabelled text, for embeddings":
      "Genomgångar av den oannoterade texten, för ordvektorer",
    "Tokens in a window": "Token i ett fönster",
    "Most tokens to train on, in millions, all passes together":
      "Högsta antal token att träna på, i miljoner, alla genomgångar sammanlagt",
    "Filters in each convolution": "Filter i varje faltning",
    Convolutions: "Antal faltningar",
    "Adam's largest step size": "Adams största steglängd",
    "Passes over the data; 0 means 3, or up to 20 if the notes are few":
      "Genomgångar av data; 0 betyder 3, eller upp till 20 om anteckningarna är få",
    "Most word pieces read at once": "Högsta antal orddelar som läses på en gång",
    "Word pieces in a step, about": "Ungefärligt antal orddelar per steg",
  },
};
