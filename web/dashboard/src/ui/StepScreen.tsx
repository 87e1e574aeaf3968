import { MousePointer2 } from "lucide-react";
import type { Step, Trial } from "../api/types";
import { deed } from "../words";
import { Highlight, over, Screen } from "./Picture";

/** What a user saw before a step, with its target and the pointer. With no step, it is where the trial ended. */
export function StepScreen({ trial, step }: { trial: Trial; step?: Step }) {
  const at = step?.effect.at;
  return (
    <Screen
      hash={step ? step.screenshot : trial.last_screenshot}
      size={trial}
      alt={step ? `The screen at the step: ${deed(step)}` : "The last screen"}
    >
      {step?.box && <Highlight box={step.box} size={trial} />}
      {at && (
        <span style={over({ ...at, w: 0, h: 0 }, trial)} className="duration-300 motion-safe:transition-[left,top]">
          <MousePointer2 className="-m-0.5 size-5 fill-black text-white drop-shadow" strokeWidth={1.5} />
        </span>
      )}
    </Screen>
  );
}
