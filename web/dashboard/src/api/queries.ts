// What the views read. Each query has two sources: a report's bundle, or the API.
// Keys that start with "stored" are read again whenever an experiment changes.
import { queryOptions, useQuery } from "@tanstack/react-query";
import { assemble, bundle } from "./bundle";
import { api, body, byExperiment, byID, Problem } from "./client";
import { signed } from "./token";
import type { Schemas } from "./types";

export const useExperiments = () =>
  useQuery({
    queryKey: ["stored", "experiments"],
    queryFn: async () => (await body(api.GET("/api/experiments"))).experiments,
    // The command line may start one at any time. Asking again after a first refusal would make its message flicker.
    refetchInterval: ({ state }) => (state.error && !state.data ? false : 2000),
  });

export const useExperiment = (id: string) =>
  useQuery({
    queryKey: ["stored", "summary", id],
    queryFn: () => bundle?.experiment ?? body(api.GET("/api/summary", byExperiment(id))),
  });

export const useProgress = (id: string) =>
  useQuery({
    queryKey: ["stored", "progress", id],
    queryFn: () => body(api.GET("/api/experiments/{id}/progress", byID(id))),
  });

export const useStudy = (id: string) =>
  useQuery({
    queryKey: ["study", id],
    queryFn: () => bundle?.study ?? body(api.GET("/api/experiments/{id}/study", byID(id))),
    staleTime: Infinity,
  });

/** An experiment's trials, which may lack their steps. */
export const useTrials = (id: string) =>
  useQuery({
    queryKey: ["stored", "trials", id],
    queryFn: async () => (bundle?.experiment ?? (await body(api.GET("/api/experiments/{id}/trials", byID(id))))).trials,
    staleTime: 5000,
    structuralSharing: false,
  });

export const trialQuery = (id: string) =>
  queryOptions({
    queryKey: ["trial", id],
    queryFn: () => {
      if (!bundle) return body(api.GET("/api/trials/{id}", byID(id)));
      const trial = bundle.experiment.trials.find((t) => t.id === id);
      if (!trial) throw new Problem(`This report has no trial ${id}`);
      return trial;
    },
    staleTime: Infinity,
  });

export const useWeights = (id: string) =>
  useQuery({
    queryKey: ["stored", "weights", id],
    queryFn: async (): Promise<Schemas["Audience"]> =>
      bundle
        ? { frozen: bundle.study.population ?? {}, scores: bundle.experiment.scores }
        : body(api.GET("/api/weights", byExperiment(id))),
  });

export const usePersonas = () =>
  useQuery({
    queryKey: ["personas"],
    queryFn: async () => (bundle ?? (await body(api.GET("/api/personas")))).personas,
    staleTime: Infinity,
  });

/** How many questions wait for an agent, in any run. */
export const useWaiting = (enabled: boolean) =>
  useQuery({
    queryKey: ["questions"],
    queryFn: () => body(api.GET("/api/questions", { params: { query: { limit: 1 } } })),
    enabled,
    refetchInterval: 1000,
  }).data?.waiting ?? 0;

export const useModels = () =>
  useQuery({ queryKey: ["stored", "models"], queryFn: () => body(api.GET("/api/models")) });

/** A picture's address, once it has one. */
export function usePictureURL(hash: string | undefined): string | undefined {
  const { data } = useQuery({
    queryKey: ["picture", hash],
    queryFn: () => bundle && hash && assemble(bundle, hash),
    enabled: Boolean(bundle && hash),
    staleTime: Infinity,
    gcTime: Infinity,
    placeholderData: (previous) => previous,
  });
  if (!hash) return undefined;
  return bundle ? data : signed(`/api/pictures/${hash}`);
}
