import type { VNode } from "preact";
import { formatLink, VIEWS, type View } from "../address/link.js";
import type { Views } from "../address/use-address.js";
import icon from "../icon.svg?inline";
import { ThemeSwitch } from "./theme-switch.js";

const TITLES: Readonly<Record<View, string>> = { watch: "Watch", solve: "Solve", survey: "Survey" };

export function Masthead({ current, opened }: Views): VNode {
  return (
    <header class="masthead">
      <div class="brand">
        <img src={icon} alt="" />
        <h1>Foregone</h1>
        <p>Card games that the deal has already decided</p>
      </div>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a
            key={view}
            href={formatLink({ view, fields: opened[view] ?? {} })}
            aria-current={view === current ? "page" : undefined}
          >
            {TITLES[view]}
          </a>
        ))}
      </nav>
      <ThemeSwitch />
    </header>
  );
}
