import { Option } from "commander";

export const baseOption = (): Option =>
  new Option("--base <model>", "for transformer: the Hugging Face folder or model to fine-tune");

export const teacherOption = (): Option =>
  new Option("--teacher <model>", "also learn from what this model finds in the unlabelled notes");

export const int8Option = (): Option =>
  new Option("--int8", "run a transformer in 8 bits: faster, and slightly different");
