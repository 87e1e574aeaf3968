import { count } from "../words";
import { withCode } from "./states";

const HOW =
  "Have your agent run `ghostloop questions --wait`, and `ghostloop answer ID` for each, until nothing is running. " +
  "Over MCP, it calls `get_questions` and `answer_question`. There is no time limit.";

/** Says that a run waits for an agent, and how to answer. It shows nothing if no question waits. */
export function Asking({ questions }: { questions: number }) {
  if (questions === 0) return null;
  return (
    <div role="status" className="grid gap-1 rounded-2xl bg-unsure-wash p-5 sm:px-7">
      <p className="font-medium">Waiting for {count(questions, "answer")} from your agent</p>
      <p className="text-sm">{withCode(HOW)}</p>
    </div>
  );
}
