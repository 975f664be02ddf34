export type { Progress } from "../studies/meter.js";
export type { Study } from "../studies/study.js";
export { type CensusOptions, census, type SurveyOptions, survey } from "./studies.js";
