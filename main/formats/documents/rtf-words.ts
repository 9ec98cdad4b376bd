// The control words of Microsoft's RTF specification that bear on a document's plain text.

/** Groups that hold settings or pictures. Later kinds mark themselves with `\*`. */
export const NOT_TEXT =
  /^(?:colortbl|stylesheet|info|pict|nonshppict|objdata|fldinst|listtable|revtbl|xe|tc|nonesttables)$/;
export const MARGIN = /^(?:(?:header|footer)[lrf]?|footnote|shp)$/;

export const SIGNS = new Map(
  Object.entries({
    line: "\n",
    page: "\n",
    "\n": "\n",
    "\r": "\n",
    tab: "\t",
    "~": "\u00a0",
    _: "-",
    emdash: "—",
    endash: "–",
    emspace: " ",
    enspace: " ",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
  }),
);

/** The code page of each `\fcharset`. */
export const CHARSETS: Record<number, number | undefined> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

/** Code pages whose encoding is not named `windows-` and their number. */
export const CODE_PAGES: Record<number, string | undefined> = {
  932: "shift_jis",
  936: "gb18030",
  949: "euc-kr",
  950: "big5",
  10000: "macintosh",
  65001: "utf-8",
};
