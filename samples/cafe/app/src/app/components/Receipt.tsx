import { type Line, money, total } from "../menu";

export function Receipt({ lines }: { lines: Line[] }) {
  return (
    <div className="space-y-2 rounded-2xl bg-muted p-5 text-left text-sm">
      {lines.map((line) => (
        <p key={line.drink.name + line.milk} className="flex justify-between">
          <span>
            {line.quantity} × {line.drink.name}
          </span>
          <span>{money(total([line]))}</span>
        </p>
      ))}
      <p className="flex justify-between border-t border-dashed border-muted-foreground/40 pt-3 font-semibold">
        <span>To pay at the café</span>
        <span>{money(total(lines))}</span>
      </p>
    </div>
  );
}
