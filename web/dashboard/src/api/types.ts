import type { components } from "./api.gen";

export type Schemas = components["schemas"];

export type Check = Schemas["StudyCheck"];
export type Persona = Schemas["StudyPersona"];
export type Population = Schemas["StudyPopulation"];
export type Study = Schemas["Study"];
export type Task = Schemas["StudyTask"];

export type Change = Schemas["Change"];
export type Comparison = Schemas["Comparison"];
export type Event = Schemas["Event"];
export type Experiment = Schemas["Experiment"];
export type Finding = Schemas["Finding"];
export type Flow = Schemas["Flow"];
export type Metrics = Schemas["Metrics"];
export type Offer = Schemas["Offer"];
export type Rect = Schemas["Rect"];
export type Result = Schemas["Result"];
export type Step = Schemas["Step"];
export type Stop = Schemas["Stop"];
export type Suggestion = Schemas["Suggestion"];
export type Trial = Schemas["Trial"];

export type Evidence = Trial["evidence"];
export type State = Experiment["state"];
export type Rate = Pick<Result, "passed" | "counted" | "rate" | "interval" | "lost" | "reason">;
export type Size = { width: number; height: number };
