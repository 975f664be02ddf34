export const VIEWS = ["watch", "solve", "survey"] as const;
export type View = (typeof VIEWS)[number];

/** A view's state as unchecked text, under its names in the address. A field that is undefined has its default. */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface Link {
  readonly view: View;
  readonly fields: Fields;
}

/** These come first in an address, and the turn comes last. */
const SUBJECTS = ["game", "problem", "deal"];
/** A longer contest input stays out of the address. */
const LONGEST_INPUT = 4000;

/** Any address is read. What is wrong in it, an unknown view included, stays in its fields for the view to report. */
export function parseLink(hash: string): Link {
  const fields = Object.fromEntries(new URLSearchParams(hash.replace(/^#/, "")));
  const view = VIEWS.find((name) => name === fields.view);
  return view ? { view, fields: { ...fields, view: undefined } } : { view: "watch", fields };
}

export function formatLink({ view, fields }: Link): string {
  const words = new URLSearchParams(view === "watch" ? {} : { view });
  const rank = ([name]: [string, unknown]): number => Number(name === "turn") - Number(SUBJECTS.includes(name));
  for (const [name, value] of Object.entries(fields).sort((x, y) => rank(x) - rank(y))) {
    if (value !== undefined && (name !== "input" || value.length <= LONGEST_INPUT)) words.set(name, value);
  }
  // These need no escaping here, and a deal is easier to read with them.
  return `#${words.toString().replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/** Goes there as a click on the link would, so that Back returns. */
export function visit(link: Link): void {
  location.hash = formatLink(link);
}
