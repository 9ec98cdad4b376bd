/** A page or a chart as data: the window makes elements of it, and a saved report, HTML. */
export interface Markup {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Markup | string)[];
}

export type Child = Markup | string | false | undefined | Child[];

function flat(child: Child): (Markup | string)[] {
  if (Array.isArray(child)) return child.flatMap(flat);
  return child ? [child] : [];
}

/** `name` is a tag, with any classes after dots. */
export function h(name: string, attributes: Markup["attributes"], ...children: Child[]): Markup {
  const [tag, ...classes] = name.split(".");
  const all = classes.length > 0 ? { class: classes.join(" "), ...attributes } : attributes;
  return { tag, attributes: all, children: flat(children) };
}

function escaped(text: string): string {
  return text.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function htmlOf(node: Markup | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${escaped(String(value))}"`,
  );
  return `<${node.tag}${attributes.join("")}>${node.children.map(htmlOf).join("")}</${node.tag}>`;
}
