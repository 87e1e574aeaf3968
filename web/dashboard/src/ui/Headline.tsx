/** An experiment's one sentence. The verdict stands out from the figures that follow its colon. */
export function Headline({ summary }: { summary: string }) {
  const end = summary.lastIndexOf(": ") + 1;
  if (end === 0) return summary;
  return (
    <>
      {summary.slice(0, end)}
      <span className="text-soft">{summary.slice(end)}</span>
    </>
  );
}
