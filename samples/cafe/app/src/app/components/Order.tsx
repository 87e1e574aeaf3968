import { Trash2 } from "lucide-react";
import { type Line, money, total } from "../menu";
import { BigButton } from "./Buttons";
import { Cup } from "./Cup";

type Props = { lines: Line[]; onChange: (lines: Line[]) => void; onMenu: () => void; onCheckout: () => void };

export function Order({ lines, onChange, onMenu, onCheckout }: Props) {
  if (lines.length === 0) {
    return (
      <div className="mx-auto max-w-sm space-y-6 pt-20 text-center">
        <h1 className="font-serif text-4xl tracking-tight">Nothing here yet</h1>
        <p className="text-muted-foreground">Your basket is empty. Something warm would suit it.</p>
        <BigButton onClick={onMenu}>Browse drinks</BigButton>
      </div>
    );
  }
  return (
    <div className="mx-auto max-w-lg pt-4 sm:pt-10">
      <h1 className="font-serif text-4xl tracking-tight sm:text-5xl">Your order</h1>
      <div className="my-6 rounded-3xl border border-border bg-card px-5">
        <ul>
          {lines.map((line) => (
            <li key={line.drink.name + line.milk} className="flex items-center gap-4 border-b border-border py-5">
              <Cup drink={line.drink} className="size-20 shrink-0 rounded-2xl" />
              <div className="flex-1">
                <p className="font-serif text-lg font-bold">{line.drink.name}</p>
                <p className="text-sm text-muted-foreground">
                  {line.milk} milk · Qty {line.quantity}
                </p>
              </div>
              <button
                type="button"
                aria-label="Remove"
                onClick={() => onChange(lines.filter((other) => other !== line))}
                className="grid size-11 place-items-center rounded-full text-muted-foreground hover:bg-muted"
              >
                <Trash2 size={18} aria-hidden />
              </button>
            </li>
          ))}
        </ul>
        <p className="flex justify-between py-5 text-lg font-semibold">
          <span>Total</span>
          <span>{money(total(lines))}</span>
        </p>
      </div>
      <BigButton onClick={onMenu}>Continue</BigButton>
      <button
        type="button"
        onClick={onCheckout}
        className="mx-auto mt-3 block px-4 py-3 text-sm text-muted-foreground underline underline-offset-4"
      >
        Review and pay
      </button>
    </div>
  );
}
