import type { Product } from "../../model/shopping/product.js";

export interface FormClash<Holder> {
  readonly name: string;
  readonly form: string;
  readonly holder: Holder;
  readonly first: { readonly form: string; readonly holder: Holder };
}

export const ONE_FORM = "Give it one type and one unit throughout.";

/** Each attribute whose type or unit is not that of its first use. No question could compare the two. */
export function* formClashes<Holder extends { readonly product: Product }>(
  holders: Iterable<Holder>,
): Generator<FormClash<Holder>> {
  const firsts = new Map<string, FormClash<Holder>["first"]>();
  for (const holder of holders) {
    const { attributes = {}, attribute_units = {} } = holder.product;
    for (const [name, value] of Object.entries(attributes)) {
      const unit = Object.hasOwn(attribute_units, name) ? ` in ${attribute_units[name]}` : "";
      const form = typeof value === "number" ? `a number${unit}` : "text";
      const first = firsts.get(name);
      if (!first) firsts.set(name, { form, holder });
      else if (first.form !== form) yield { name, form, holder, first };
    }
  }
}
