import { type Reply, type Request, TASKS } from "./tasks.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: { name, input } }: MessageEvent<Request>) => {
  const started = TASKS[name](input as never);
  if (!("next" in started)) return reply({ result: started });
  let step = started.next();
  for (; !step.done; step = started.next()) reply({ turns: step.value });
  reply({ result: step.value });
});
