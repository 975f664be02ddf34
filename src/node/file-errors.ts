import { getSystemErrorMap } from "node:util";
import { ForegoneError } from "../errors.js";

/** The system's own words for why a call failed, such as "no such file or directory". */
export function systemCause(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  return code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

export function unreadable(error: unknown): ForegoneError {
  return new ForegoneError("system", `cannot be read: ${systemCause(error)}`);
}

/** The same error, with the name of its file in front. */
export function inFile(name: string, error: ForegoneError): ForegoneError {
  error.message = `${name}: ${error.message}`;
  return error;
}
