// What the BASIC view's own panes have in common.

import type { PropertyDeclarations } from "lit";
import type { Setup } from "../../api/basic/setup.ts";
import { Component } from "../../ui/component.ts";
import type { Moment } from "./computer.ts";
import type { Session } from "./session.ts";

export class SessionPane extends Component {
  static override properties: PropertyDeclarations = {
    setup: { attribute: false },
    moment: { attribute: false },
  };
  declare session: Session;
  declare setup: Setup;
  declare moment?: Moment;
}

/** Brings the listing and the screen's controls to a user who has started stepping elsewhere. */
export function goToStepper(from: Element): void {
  from.closest("tile-scope-basic")?.querySelector<HTMLElement>(".transport .step")?.focus();
}
