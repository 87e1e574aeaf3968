import { Problem } from "../../api/client";
import { Button } from "../../ui/inputs";
import { Failure } from "../../ui/states";

/** The hosts that the designer has allowed while drafting a study, and the way to allow one more. */
export interface Writes {
  hosts: string[];
  allow: (host: string) => void;
}

/** A failure that offers to allow the host that was held back, if that is its cause. */
export function HeldBack({ error, onAllow }: { error: Error | null; onAllow: (host: string) => void }) {
  const host = error instanceof Problem && error.heldBack;
  if (!host) return <Failure error={error} />;
  return (
    <Failure error={new Problem(error.message, "If you allow it, this study’s users can change real data there too.")}>
      <Button className="mt-2" onClick={() => onAllow(host)}>
        Allow writes to {host}
      </Button>
    </Failure>
  );
}
