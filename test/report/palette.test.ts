import { expect, test } from "vitest";
import { DISTINCT, PALETTE } from "../../main/report/palette.ts";

const BACKGROUNDS = { light: "#ffffff", dark: "#1a2027" };
// Machado, Oliveira and Fernandes 2009, at full severity, on linear RGB.
const VISION = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
};
const TO_XYZ = [
  [0.4124, 0.3576, 0.1805],
  [0.2126, 0.7152, 0.0722],
  [0.0193, 0.1192, 0.9505],
];

const apply = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, value, i) => sum + value * vector[i], 0));

const linear = (hex) =>
  [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));

function lab(rgb) {
  const white = apply(TO_XYZ, [1, 1, 1]);
  const [x, y, z] = apply(TO_XYZ, rgb).map((value, i) => Math.cbrt(Math.max(0, value) / white[i]));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(["light", "dark"])("every colour has a contrast of 3:1 on the %s page", (theme) => {
  const luminance = (hex) => apply(TO_XYZ, linear(hex))[1] + 0.05;
  for (const colour of PALETTE) {
    const ratio = luminance(colour[theme]) / luminance(BACKGROUNDS[theme]);
    expect(Math.max(ratio, 1 / ratio), colour[theme]).toBeGreaterThanOrEqual(3);
  }
});

test.each(Object.keys(VISION))(
  "the first eight colours differ by a CIE76 distance of 10 in %s",
  (kind) => {
    for (const theme of ["light", "dark"]) {
      const seen = DISTINCT.map((colour) => lab(apply(VISION[kind], linear(colour[theme]))));
      for (const [i, a] of seen.entries()) {
        for (const [j, b] of seen.slice(0, i).entries()) {
          const distance = Math.hypot(...a.map((value, axis) => value - b[axis]));
          expect.soft(distance, `${theme} ${i} and ${j}`).toBeGreaterThan(10);
        }
      }
    }
  },
);
