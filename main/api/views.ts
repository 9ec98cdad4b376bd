export interface ProjectInfo {
  name: string;
  /** Missing for the demo, which lives in memory. */
  path?: string;
  demo: boolean;
}

/** One property of a recipe's JSON Schema. */
export interface Setting {
  type: "number" | "integer" | "boolean" | "string";
  description?: string;
  default?: number | boolean | string;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

export interface RecipeInfo {
  name: string;
  isDefault: boolean;
  settings: Record<string, Setting>;
}

/** A loaded taxonomy. It stays in memory until the project is locked. */
export interface TaxonomyInfo {
  id: number;
  name: string;
  nodes: number;
}
