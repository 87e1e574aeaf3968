import { Bike, Clock, MapPin } from "lucide-react";

const facts = [
  { icon: MapPin, title: "Address", text: "12 Alder Street, on the corner by the old cinema." },
  { icon: Clock, title: "Opening hours", text: "Weekdays 7 am to 6 pm. Weekends 7 am to 4 pm." },
  { icon: Bike, title: "Getting here", text: "Bus 14 stops outside, and there are racks for eight bikes." },
];

export function Visit() {
  return (
    <>
      <h1 className="pt-2 pb-6 font-serif text-4xl tracking-tight sm:pt-6 sm:text-5xl">Visit us</h1>
      <div className="grid gap-5 md:grid-cols-3">
        {facts.map((fact) => (
          <section key={fact.title} className="rounded-3xl border border-border bg-card p-7">
            <fact.icon className="text-primary" aria-hidden />
            <h2 className="mt-4 font-serif text-xl font-bold">{fact.title}</h2>
            <p className="mt-1 text-muted-foreground">{fact.text}</p>
          </section>
        ))}
      </div>
    </>
  );
}
