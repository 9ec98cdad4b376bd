/**
 * For light and for dark backgrounds. The hues are from Okabe and Ito and from Paul Tol, lightened
 * or darkened until each has a contrast of 3:1 and red-green blind readers tell them all apart.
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

/** The darkest ground of the light theme's text, and the lightest of the dark theme's. */
const GROUNDS = { light: [237, 241, 244], dark: [37, 45, 54] };
const STEPS = 50;

/** WCAG 2.2, "relative luminance", with the 0.05 that its contrast ratio adds. */
function luminanceOf(rgb: number[]): number {
  const [red, green, blue] = rgb
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

function shadeFor(theme: keyof typeof GROUNDS, hex: string): string {
  const rgb = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const [goal, power] = theme === "light" ? [0, -1] : [255, 1];
  const shade = Array.from({ length: STEPS + 1 }, (_, step) =>
    rgb.map((value) => Math.round(value + ((goal - value) * step) / STEPS)),
  ).find((tried) => (luminanceOf(tried) / luminanceOf(GROUNDS[theme])) ** power >= 3)!;
  return `#${shade.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * A colour that a user chose as `#rrggbb`, darkened for the light theme and lightened for the dark
 * one just enough for a contrast of 3:1. One of the palette keeps its own pair.
 */
export function legible(hex: string): string {
  const index = PALETTE.findIndex(({ light }) => light === hex);
  if (index >= 0) return colourAt(index);
  return `light-dark(${shadeFor("light", hex)}, ${shadeFor("dark", hex)})`;
}

/** For two models side by side. Neither is a category's colour, and they differ in lightness. */
export const MODEL_COLOURS = ["light-dark(#0b4f60, #8fd8e8)", "light-dark(#8794a1, #6b7886)"];
