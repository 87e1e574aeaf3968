import { Check } from "lucide-react";
import type { Line } from "../menu";
import type { Details } from "./Checkout";
import { Cup } from "./Cup";
import { Receipt } from "./Receipt";

export function Confirmation({ lines, details }: { lines: Line[]; details: Details }) {
  return (
    <div className="mx-auto max-w-md space-y-5 pt-8 text-center">
      <div className="relative mx-auto size-44">
        <Cup drink={lines[0].drink} className="size-full rounded-full" />
        <span className="absolute right-1 bottom-1 grid size-12 place-items-center rounded-full border-4 border-background bg-primary text-primary-foreground">
          <Check size={22} strokeWidth={3} aria-hidden />
        </span>
      </div>
      <h1 className="font-serif text-4xl tracking-tight sm:text-5xl">Order confirmed</h1>
      <p className="text-lg text-muted-foreground">
        Thank you, {details.name}.{" "}
        {details.pickup ? "Pick up at the counter in about five minutes." : "Take a seat, and we’ll bring it over."}
      </p>
      <Receipt lines={lines} />
    </div>
  );
}
