// The library. docs/command-line.md names the function behind each command.

export { Episode, rewardOf } from "./agents/episode.js";
export { type RunOptions, type RunResult, run } from "./agents/run.js";
export { type EpisodeServer, type ServeOptions, serve, serveStdio } from "./agents/serve.js";
export type * from "./model/domain.js";
export type * from "./model/environment.js";
export { InputError, type InputProblem } from "./model/errors.js";
export type { Limits, Program, Solver, SolverName, Solving } from "./model/ilp.js";
export type { Language } from "./model/language.js";
export type { PluginCredit } from "./model/plugin.js";
export type { Watching } from "./model/progress.js";
export type * from "./model/request.js";
export type { Answer, RuleSet, Score } from "./model/score.js";
export type {
  Case,
  Difficulty,
  Draft,
  EnvironmentConstraint,
  Facets,
  Origin,
  SandboxEdit,
  Task,
  Wording,
} from "./model/task.js";
export {
  type AnswerView,
  type Finding,
  type Proof,
  VERDICTS,
  type Verdict,
  type Verification,
} from "./model/verdict.js";
export { VERSION } from "./model/version.js";
export { type Authored, type AuthorOptions, author } from "./pipeline/author/index.js";
export { type DemoResult, demo } from "./pipeline/demo.js";
export { DOMAINS, domainNamed } from "./pipeline/domains.js";
export { type ExportOptions, type ExportResult, exportTasks } from "./pipeline/export/index.js";
export { type FixOptions, type FixResult, fixTasks } from "./pipeline/fix.js";
export { type GenerateOptions, type GenerateResult, generate } from "./pipeline/generate.js";
export { type DomainKinds, listKinds } from "./pipeline/kinds.js";
export { type CheckResult, checkPack } from "./pipeline/pack/check.js";
export { type ImportOptions, importPack } from "./pipeline/pack/import.js";
export { newPack } from "./pipeline/pack/new.js";
export type { NewPackOptions, WrittenPack } from "./pipeline/pack/write.js";
export { estimateParaphrase, paraphrase } from "./pipeline/paraphrase/index.js";
export { type CheckPluginOptions, type CheckPluginResult, checkPlugin } from "./pipeline/plugins/check.js";
export { loadPlugins, type PluginOptions } from "./pipeline/plugins/load.js";
export { runWorker, type WorkerOptions } from "./pipeline/queue/work.js";
export { type ScoreOptions, type ScoreResult, score } from "./pipeline/score.js";
export { CaseReader, findTasks, type TaskRef, type TaskSource } from "./pipeline/sources.js";
export { type Stats, stats } from "./pipeline/stats.js";
export { type VerifyOptions, type VerifyResult, verify } from "./pipeline/verify.js";
export { currentAudit, drawAudit } from "./review/audit.js";
export { ConcernError } from "./review/concerns.js";
export { type Decision, decide, decideAll, flagTask, undo } from "./review/decisions.js";
export { editLogic, type LogicEdit } from "./review/edit-logic.js";
export { editWording, type WordingEdit } from "./review/edit-wording.js";
export { type ReviewOptions, serveReview } from "./review/server.js";
export { loadSolving } from "./solver/load.js";
export type { Status, TaskFilter, TaskSummary } from "./store/record.js";
export { Workspace, withWorkspace } from "./store/workspace.js";
export { checkWording, type WordingCheck } from "./wording/check.js";
