import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  readonly text: () => string;
}

const ANSWER_MS = 1500;

export function CopyButton({ label, icon = "copy", text }: Props): VNode {
  const [answer, setAnswer] = useState<"Copied" | "Not allowed here">();

  useEffect(() => {
    const timer = setTimeout(() => setAnswer(undefined), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [answer]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setAnswer("Copied");
    } catch {
      // Only a secure page has a clipboard, and the user can withhold it.
      setAnswer("Not allowed here");
    }
  }

  return (
    <button type="button" class="small" aria-live="polite" onClick={copy}>
      <Icon name={answer === "Copied" ? "done" : icon} />
      {answer ?? label}
    </button>
  );
}
