import { aoc202022 } from "./contests/aoc-2020-22.js";
import { codeforces546c } from "./contests/codeforces-546c.js";
import { codingameWar } from "./contests/codingame-war.js";
import { drunkard } from "./contests/drunkard.js";
import { kitty } from "./contests/kitty.js";
import { lanqiaoLamache } from "./contests/lanqiao-lamache.js";
import { uva162 } from "./contests/uva-162.js";
import { war } from "./contests/war.js";
import { zoj1452 } from "./contests/zoj-1452.js";
import type { Problem } from "./problem.js";

export const PROBLEMS: Readonly<Record<string, Problem>> = {
  war,
  kitty,
  "zoj-1452": zoj1452,
  "lanqiao-lamache": lanqiaoLamache,
  "codeforces-546c": codeforces546c,
  "codingame-war": codingameWar,
  drunkard,
  "aoc-2020-22": aoc202022,
  "uva-162": uva162,
};
