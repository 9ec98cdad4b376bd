/**
 * For light and for dark backgrounds. The hues are Okabe and Ito's, then two of Paul Tol's, with
 * their lightness set so that a line has a contrast of 3:1 in either theme.
 */
export const PALETTE = [
  { light: "#0072b2", dark: "#56b4e9" },
  { light: "#d55e00", dark: "#ff8a3d" },
  { light: "#009e73", dark: "#2fd0a2" },
  { light: "#c46a9c", dark: "#e99bc6" },
  { light: "#665200", dark: "#f0e442" },
  { light: "#332288", dark: "#8f7ff0" },
  { light: "#882255", dark: "#d9607f" },
  { light: "#1a1a1a", dark: "#cfcfcf" },
];

/** A CSS colour that follows the theme. Colours repeat, so a name must always stand beside one. */
export function colourAt(index: number): string {
  const { light, dark } = PALETTE[index % PALETTE.length];
  return `light-dark(${light}, ${dark})`;
}
