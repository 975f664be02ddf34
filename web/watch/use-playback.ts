import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { turnOnShow } from "./frame.js";
import type { Replay } from "./replay.js";

/** In turns a second. */
export const SPEEDS = [1, 3, 10, 30, 300, 3000] as const;
const MOST_FRAMES_A_SECOND = 30;

export interface Playback {
  readonly isPlaying: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  toggle(): void;
  /** These two pause the game. */
  goTo(turn: number): void;
  step(turns: number): void;
}

/** Moves through a game, by hand or by the clock. An endless game goes round and round. */
export function usePlayback(replay: Replay, turn: number, isShown: boolean, onTurn: (turn: number) => void): Playback {
  const [isPlaying, setIsPlaying] = useState(false);
  const [speed, setSpeed] = useState<number>(3);
  const isAtEnd = turn === replay.span && replay.verdict.outcome !== "endless";
  // A timer or a held key can move twice before the page is drawn again.
  const latest = useRef(turn);
  latest.current = turn;

  function show(wanted: number): void {
    latest.current = turnOnShow(replay, BigInt(Math.max(0, wanted)));
    onTurn(latest.current);
  }

  function goTo(wanted: number): void {
    setIsPlaying(false);
    show(wanted);
  }

  useLayoutEffect(() => setIsPlaying(false), [replay, isShown]);
  useLayoutEffect(() => {
    if (isAtEnd) setIsPlaying(false);
  }, [isAtEnd]);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    const frames = Math.min(speed, MOST_FRAMES_A_SECOND);
    const timer = setInterval(() => show(latest.current + speed / frames), 1000 / frames);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  return {
    isPlaying,
    speed,
    setSpeed,
    goTo,
    step: (turns) => goTo(latest.current + turns),
    toggle(): void {
      if (!isPlaying) show(isAtEnd ? 0 : turn + 1);
      setIsPlaying(!isPlaying);
    },
  };
}
