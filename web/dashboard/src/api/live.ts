// Follows an experiment's event log, from just before its end.
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { bundle } from "./bundle";
import { api, body, byID } from "./client";
import { signed } from "./token";
import type { Event, Step, Trial } from "./types";

export const WALL_SIZE = 8;

/** How many past events are read on joining, to fill the wall. */
const BACKLOG = 150;
const RETRY_MS = 1000;
const REFRESH_MS = 1000;

/** A user on the wall. */
export interface Walker {
  trial: Trial;
  step?: Step;
  number: number;
  finished: boolean;
  /** The event that last moved this user. */
  seq: number;
}

export interface Live {
  wall: Walker[];
  dropped: boolean;
}

const idle: Live = { wall: [], dropped: false };

/** Users keep their places. A newcomer takes that of whoever has been still for longest, the finished first. */
function seat(wall: Walker[], { type, trial, step, number = 0, seq }: Event): Walker[] {
  if (!trial) return wall;
  const place = wall.findIndex((w) => w.trial.id === trial.id);
  const seated = wall[place];
  if (type === "trial") return seated ? wall.with(place, { ...seated, trial, finished: true, seq }) : wall;
  const walker = { trial, step, number, finished: false, seq };
  if (seated) return wall.with(place, walker);
  if (wall.length < WALL_SIZE) return [...wall, walker];
  const [leaver] = wall.toSorted((a, b) => Number(b.finished) - Number(a.finished) || a.seq - b.seq);
  return wall.map((w) => (w === leaver ? walker : w));
}

/** Calls update with each new view of the run, until the returned function is called. */
function follow(id: string, update: (live: Live, event?: Event) => void): () => void {
  const ended = new AbortController();
  let live = idle;
  let after: number | undefined;
  let stream: EventSource | undefined;
  let retry: number | undefined;

  const publish = (changes: Partial<Live>, event?: Event) => {
    live = { ...live, ...changes };
    if (!ended.signal.aborted) update(live, event);
  };
  const hangUp = () => {
    stream?.close();
    clearTimeout(retry);
  };
  // EventSource gives up for good on some failures, such as a proxy's 502, so we do the reconnecting.
  const reconnect = () => {
    hangUp();
    publish({ dropped: true });
    retry = setTimeout(connect, RETRY_MS);
  };
  async function connect() {
    if (after === undefined) {
      const progress = await body(api.GET("/api/experiments/{id}/progress", byID(id))).catch(reconnect);
      if (!progress) return;
      after ??= Math.max(0, progress.seq - BACKLOG);
    }
    hangUp();
    // A browser allows six connections to a server, so a hidden tab gives its own up.
    if (ended.signal.aborted || document.hidden) return;
    stream = new EventSource(signed(`/api/experiments/${id}/events`, { after: String(after) }));
    stream.onopen = () => publish({ dropped: false });
    stream.onerror = reconnect;
    stream.onmessage = ({ data }) => {
      const event: Event = JSON.parse(data);
      after = event.seq;
      publish({ wall: seat(live.wall, event) }, event);
    };
  }

  document.addEventListener("visibilitychange", connect, { signal: ended.signal });
  connect();
  return () => {
    ended.abort();
    hangUp();
  };
}

/** The run as it stands. While this is in use, every query about stored experiments is kept fresh. */
export function useLive(id: string): Live {
  const client = useQueryClient();
  const [live, setLive] = useState(idle);
  useEffect(() => {
    if (bundle) return;
    let refresh: number | undefined;
    const refreshIn = (ms: number) => {
      clearTimeout(refresh);
      refresh = setTimeout(() => {
        refresh = undefined;
        client.invalidateQueries({ queryKey: ["stored"] }, { cancelRefetch: ms < REFRESH_MS });
      }, ms);
    };
    const stop = follow(id, (next, event) => {
      setLive(next);
      if (!event || event.type === "step") return;
      if (event.type !== "trial") refreshIn(50);
      else if (refresh === undefined) refreshIn(REFRESH_MS);
    });
    return () => {
      stop();
      clearTimeout(refresh);
    };
  }, [id, client]);
  return live;
}
