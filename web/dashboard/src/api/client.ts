import { useMutation, useQueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { paths } from "./api.gen";
import { token } from "./token";
import type { Schemas } from "./types";

export const api = createClient<paths>({ headers: token ? { Authorization: `Bearer ${token}` } : {} });

/** An error with its way out. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly hint?: string,
    /** A host that the same request may now allow. */
    readonly heldBack?: string,
  ) {
    super(message);
  }
}

/** The body of an answer from the API, or a thrown Problem. */
export async function body<T>(call: Promise<{ data?: T; error?: Schemas["Problem"]; response: Response }>): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw new Problem("GhostLoop is not answering", "Check that `ghostloop serve` is still running.");
  });
  if (!response.ok) throw new Problem(error?.error ?? response.statusText, error?.hint, error?.held_back);
  return data as T;
}

/** Something that changes an experiment. It stays pending until what is on screen has caught up. */
export function useAction<In = void, Out = unknown>(act: (input: In) => Promise<Out>, then?: (output: Out) => void) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: act,
    onSuccess: async (output) => {
      await client.invalidateQueries({ queryKey: ["stored"] });
      then?.(output);
    },
  });
}

export const byID = (id: string) => ({ params: { path: { id } } });
export const byExperiment = (experiment: string) => ({ params: { query: { experiment } } });
