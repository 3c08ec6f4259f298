// Sets an element's styles one by one, which a browser applies without matching its rules again.
// Lit's `styleMap` begins with an attribute, which a host's Content-Security-Policy may forbid.

import { Directive, directive, type ElementPart } from "lit/directive.js";

type Styles = Partial<CSSStyleDeclaration>;

export const styled = directive(
  class extends Directive {
    render(_: Styles): void {}

    override update({ element }: ElementPart, [styles]: [Styles]): void {
      Object.assign((element as HTMLElement).style, styles);
    }
  },
);
