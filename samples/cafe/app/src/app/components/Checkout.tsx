import { type FormEvent, useState } from "react";
import type { Line } from "../menu";
import { BackButton, BigButton } from "./Buttons";
import { Choices } from "./Choices";
import { Receipt } from "./Receipt";

export type Details = { name: string; pickup: boolean };

type Props = { lines: Line[]; onPlace: (details: Details) => void; onBack: () => void };

export function Checkout({ lines, onPlace, onBack }: Props) {
  const [name, setName] = useState("");
  const [service, setService] = useState("Pickup");
  const [tried, setTried] = useState(false);
  const nameMissing = name.trim() === "";

  function submit(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!nameMissing) onPlace({ name: name.trim(), pickup: service === "Pickup" });
  }

  return (
    <form noValidate onSubmit={submit} className="mx-auto max-w-lg space-y-5">
      <div>
        <BackButton onClick={onBack} />
        <h1 className="font-serif text-4xl tracking-tight sm:text-5xl">Checkout</h1>
      </div>
      <Choices legend="How would you like it?" options={["Pickup", "Drink in"]} value={service} onChange={setService} />
      <div>
        <label htmlFor="name" className="mb-2 block text-sm font-semibold">
          Name
        </label>
        <input
          id="name"
          required
          autoComplete="name"
          placeholder="We’ll write it on the cup"
          value={name}
          onChange={(event) => setName(event.target.value)}
          aria-invalid={tried && nameMissing}
          aria-describedby="name-problem"
          className="w-full rounded-xl border border-border bg-card px-4 py-3 placeholder:text-muted-foreground aria-invalid:border-destructive"
        />
        <p id="name-problem" role="alert" className="mt-1 text-sm text-destructive">
          {tried && nameMissing && "Please enter your name."}
        </p>
      </div>
      <Receipt lines={lines} />
      <BigButton type="submit">Place order</BigButton>
    </form>
  );
}
