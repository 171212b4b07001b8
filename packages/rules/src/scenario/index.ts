export { differences } from './differences.ts';
export { type Opening, openScenario } from './open.ts';
export { parseScenario, runScenario, type Scenario, type ScenarioResult, type ScenarioRun } from './run.ts';
