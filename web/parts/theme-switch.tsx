import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./icon.js";

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** The theme is the system's, until this button or the system changes it. */
export function ThemeSwitch(): VNode {
  const [isDark, setIsDark] = useState(SYSTEM_IS_DARK.matches);

  useLayoutEffect(() => {
    SYSTEM_IS_DARK.onchange = ({ matches }) => setIsDark(matches);
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);

  const label = `Use the ${isDark ? "light" : "dark"} theme`;
  return (
    <button type="button" class="round quiet" aria-label={label} title={label} onClick={() => setIsDark(!isDark)}>
      <Icon name={isDark ? "sun" : "moon"} />
    </button>
  );
}
