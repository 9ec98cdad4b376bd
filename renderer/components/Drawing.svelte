<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import type { Markup } from "../../main/report/markup.ts";

  const SVG = "http://www.w3.org/2000/svg";
  /** Shows a chart or a report under its own styles, just as it would be saved. */
  const { markup, styles }: { markup: Markup; styles: string } = $props();

  function elementOf({ tag, attributes, children }: Markup, inSvg: boolean): Element {
    const isSvg = inSvg || tag === "svg";
    const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    for (const child of children) {
      element.append(typeof child === "string" ? child : elementOf(child, isSvg));
    }
    return element;
  }

  const draw: Attachment = (host) => {
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(elementOf(markup, false));
  };
</script>

<div {@attach draw}></div>
