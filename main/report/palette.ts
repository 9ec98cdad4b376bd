/**
 * For light and for dark backgrounds. The hues are from Okabe and Ito and from Paul Tol, lightened
 * or darkened until each has a contrast of 3:1 and red-green blind readers tell them all apart.
 */
export const DISTINCT = [
  { light: "#0072b2", dark: "#56b4e9" },
  { light: "#d55e00", dark: "#ff8a3d" },
  { light: "#009e73", dark: "#2fd0a2" },
  { light: "#c46a9c", dark: "#e99bc6" },
  { light: "#665200", dark: "#f0e442" },
  { light: "#332288", dark: "#8f7ff0" },
  { light: "#882255", dark: "#d9607f" },
  { light: "#1a1a1a", dark: "#cfcfcf" },
];

/** The rest have the same contrast, but there are no more hues that everyone tells apart. */
export const PALETTE = [
  ...DISTINCT,
  { light: "#c81e1e", dark: "#ff6b6b" },
  { light: "#008b9e", dark: "#4fe0ee" },
  { light: "#9333c9", dark: "#cf8bff" },
  { light: "#5c8a00", dark: "#a5d63f" },
];

/** A CSS colour that follows the theme. Colours repeat, so a name must always stand beside one. */
export function colourAt(index: number): string {
  const { light, dark } = PALETTE[index % PALETTE.length];
  return `light-dark(${light}, ${dark})`;
}

/** For two models side by side. Neither is a category's colour, and they differ in lightness. */
export const MODEL_COLOURS = ["light-dark(#0b4f60, #8fd8e8)", "light-dark(#8794a1, #6b7886)"];
