export type Complex = readonly [re: number, im: number];

export const sizeOf = ([re, im]: Complex): number => Math.hypot(re, im);
export const negate = ([re, im]: Complex): Complex => [-re, 0 - im];
export const add = ([a, b]: Complex, [c, d]: Complex): Complex => [a + c, b + d];
export const multiply = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];

export function divide(top: Complex, [c, d]: Complex): Complex {
  const [re, im] = multiply(top, [c, -d]);
  return [re / (c * c + d * d), im / (c * c + d * d)];
}

/** The principal value. */
export function power(base: Complex, exponent: Complex): Complex {
  const real = base[1] === 0 && exponent[1] === 0 ? base[0] ** exponent[0] : NaN;
  if (!Number.isNaN(real)) return [real, 0];
  // Adding 0 turns -0 into 0, which would pick the other branch.
  const [logSize, angle] = multiply([Math.log(sizeOf(base)), Math.atan2(base[1] + 0, base[0])], exponent);
  return [Math.exp(logSize) * Math.cos(angle), Math.exp(logSize) * Math.sin(angle)];
}
