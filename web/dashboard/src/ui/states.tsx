// The loading, empty and error states that every view shares.
import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, LoaderCircle } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Problem } from "../api/client";
import { Ghost } from "./Ghost";

export const Spinner = () => <LoaderCircle className="motion-safe:animate-spin" />;

function Loading() {
  return (
    <div role="status" aria-busy className="grid gap-4 py-4 motion-safe:animate-pulse">
      <span className="sr-only">Loading</span>
      <div className="h-10 w-3/4 rounded-lg bg-well" />
      <div className="h-5 w-2/5 rounded-lg bg-well" />
      <div className="mt-6 h-56 rounded-2xl bg-well" />
    </div>
  );
}

export function Empty({ title, children, action }: { title: string; children?: ReactNode; action?: ReactNode }) {
  return (
    <div className="mx-auto grid max-w-md justify-items-center gap-3 py-20 text-center">
      <Ghost className="mb-2 size-11 text-edge" />
      <h1 className="title">{title}</h1>
      {children && <p className="text-pretty text-soft">{children}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

/** Sets what a hint puts between backticks as code. */
export const withCode = (hint: string) =>
  [...hint.split("`").entries()].map(([i, part]) =>
    i % 2 ? (
      <code key={i} className="rounded bg-ink/8 px-1 text-xs">
        {part}
      </code>
    ) : (
      part
    ),
  );

/** Says what went wrong and the way out. It shows nothing if nothing did. */
export function Failure({ error, children }: { error: Error | null; children?: ReactNode }) {
  if (!error) return null;
  return (
    <div role="alert" className="flex gap-3 rounded-xl bg-bad-wash p-4 text-sm">
      <CircleAlert className="mt-0.5 text-bad" />
      <div className="grid min-w-0 justify-items-start gap-1 wrap-anywhere">
        <p className="font-medium whitespace-pre-wrap first-letter:uppercase">{error.message}</p>
        {error instanceof Problem && error.hint && <p>{withCode(error.hint)}</p>}
        {children}
      </div>
    </div>
  );
}

/** Shows a query's data, and keeps showing it if a later refresh fails. */
export function Await<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className="mx-auto grid max-w-lg gap-4 py-16">
      <h1 className="title">This could not be shown</h1>
      <Failure error={query.error} />
      <button type="button" className="button justify-self-start" onClick={() => query.refetch()}>
        Try again
      </button>
    </div>
  );
}

/** Keeps a fault in one view from blanking the page. */
export class Boundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  state = { error: null };

  static getDerivedStateFromError = (error: Error) => ({ error });

  render() {
    return this.state.error ? <Failure error={this.state.error} /> : this.props.children;
  }
}
