/** A `class` attribute of the names that hold. */
export function classes(names: Readonly<Record<string, boolean | undefined>>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}
