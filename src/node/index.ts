export type { CheckResult } from "../grading/grade.js";
export type { Hunt } from "../hunt/job.js";
export type { Progress } from "../studies/meter.js";
export type { Study } from "../studies/study.js";
export { type CheckOptions, check } from "./check.js";
export { type HuntOptions, hunt } from "./hunt.js";
export { type CensusOptions, census, type SurveyOptions, survey } from "./studies.js";
