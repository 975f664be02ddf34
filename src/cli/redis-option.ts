import type { OutputConfiguration } from "@commander-js/extra-typings";

/** For a command that takes `--redis`: the parser quotes a mistyped option in full, with any password in its URL. */
export const WITHOUT_PASSWORDS: OutputConfiguration = {
  outputError: (message, write) => write(message.replace(/:\/\/.*@/g, "://…@")),
};
