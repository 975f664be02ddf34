import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Fields, formatLink, type Link, parseLink, type View } from "./link.js";

export interface ViewProps {
  readonly fields: Fields;
  readonly isShown: boolean;
  /** Changes some fields, without a new step in the browser's history. */
  edit(changes: Fields): void;
}

export interface Views {
  readonly current: View;
  /** The latest state of each view that has been opened. */
  readonly opened: Partial<Record<View, Fields>>;
}

/** Browsers refuse an address that changes many times a second, as it would while a game plays. */
const SETTLING_MS = 250;

function arrive({ view, fields }: Link, opened: Views["opened"]): Views {
  const kept = opened[view];
  // The state that was kept can hold more than its address does.
  const isReturn = kept && formatLink({ view, fields: kept }) === formatLink({ view, fields });
  return { current: view, opened: isReturn ? opened : { ...opened, [view]: fields } };
}

/** The page's state, which follows the address and is followed by it. */
export function useAddress(): Views & { edit(view: View, changes: Fields): void } {
  const [views, setViews] = useState(() => arrive(parseLink(location.hash), {}));
  const hash = formatLink({ view: views.current, fields: views.opened[views.current] ?? {} });

  useLayoutEffect(() => {
    const follow = (): void => setViews(({ opened }) => arrive(parseLink(location.hash), opened));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    const before = location.hash;
    const write = (): void => {
      if (location.hash === before && hash !== (before || "#")) history.replaceState(null, "", hash);
    };
    const timer = setTimeout(write, SETTLING_MS);
    // A click may leave this state, and Back must then find it whole.
    addEventListener("click", write, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("click", write, { capture: true });
    };
  }, [hash]);

  useEffect(() => scrollTo(0, 0), [views.current]);

  return {
    ...views,
    edit: (view, changes) =>
      setViews(({ current, opened }) => ({ current, opened: { ...opened, [view]: { ...opened[view], ...changes } } })),
  };
}
