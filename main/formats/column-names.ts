/** What hospitals' exports call the columns, as `plainName` gives them, the likeliest first. */
const COLUMN_NAMES = {
  text: `text notetext journaltext fritext reporttext documenttext clinicalnote clinicalnotes freetext
    fulltext notebody note notes anteckning anteckningar anteckningstext journalanteckning narrative
    transcription report content body innehåll 文本 病历 病历内容 病历文本 正文 内容`,
  id: `noteid id documentid docid reportid textid anteckningsid dokumentid rowid recordid noteno
    notenumber 编号 病历编号 文档编号 序号`,
  patient: `patient patientid subjectid patid personid patientnr patientno patientnumber
    patientnummer mrn patmrnid medicalrecordnumber personnummer personnr löpnr lopnr
    pnr pid 患者 患者id 患者编号 病人id 病人编号 病案号 病历号 住院号 门诊号`,
  date: `date notedate chartdate documentdate reportdate datum anteckningsdatum datetime notedatetime
    charttime dateofservice servicedate encounterdate visitdate besöksdatum vårddatum timestamp
    tidpunkt createdat created 日期 记录日期 就诊日期 记录时间 时间`,
};
export type Role = keyof typeof COLUMN_NAMES;
const ROLES = Object.keys(COLUMN_NAMES) as Role[];

const KNOWN = new Map(
  ROLES.flatMap((role) =>
    COLUMN_NAMES[role].split(/\s+/).map((name, rank) => [name, { role, rank }] as const),
  ),
);

/** Without letter case, spacing or punctuation. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function roleOf(name: string): Role | undefined {
  return name.length > 40 ? undefined : KNOWN.get(plainName(name))?.role;
}

/** Those of the names that suggest this role, the likeliest first. */
export function namesFor(role: Role, names: readonly string[]): string[] {
  const rank = (name: string): number => KNOWN.get(plainName(name))!.rank;
  return names.filter((name) => roleOf(name) === role).sort((a, b) => rank(a) - rank(b));
}
