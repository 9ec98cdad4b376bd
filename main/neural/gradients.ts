import { combine, rules, type Term } from "./gradient-rules.ts";
import { inOrder, type Derivation, type Operators, type Value } from "./value.ts";

function inputsOf<Name extends keyof Operators>(of: Derivation[Name] & { name: Name }): Value[] {
  return rules[of.name].inputs(of) as Value[];
}

function termsOf<Name extends keyof Operators>(
  of: Derivation[Name] & { name: Name },
  gradient: Value,
  result: Value,
): (Term | Value | undefined)[] {
  return rules[of.name].terms(of, gradient, result);
}

/** The gradient of each of `wanted`, given that of `output`, in one reverse pass. */
export function gradients(output: Value, outputGradient: Value, wanted: Value[]): Value[] {
  const terms = new Map<Value, Term[]>([[output, [{ kind: "whole", gradient: outputGradient }]]]);
  const found = new Map<Value, Value>();
  const order = inOrder([output], ({ derivation }) => (derivation ? inputsOf(derivation) : []));
  for (const value of order.toReversed()) {
    const gradient = combine(value, terms.get(value)!);
    found.set(value, gradient);
    if (!value.derivation) continue;
    const inputs = inputsOf(value.derivation);
    termsOf(value.derivation, gradient, value).forEach((term, i) => {
      if (!term) return;
      if (!terms.has(inputs[i])) terms.set(inputs[i], []);
      terms.get(inputs[i])!.push("kind" in term ? term : { kind: "whole", gradient: term });
    });
  }
  return wanted.map((value) => {
    const gradient = found.get(value);
    if (!gradient) throw new Error("The output has no gradient for one of the values.");
    return gradient;
  });
}
