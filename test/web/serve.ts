import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { MAIN } from "../support/cli.js";

/** Starts `foregone web` on a free port, and gives its process and the address that it prints. */
export async function startWeb() {
  const server = spawn(process.execPath, [MAIN, "web", "--port", "0"]);
  for await (const address of createInterface(server.stdout)) return { server, address };
  throw new Error("foregone web did not start; is the page built?");
}
