// Every control here has something in the way of an edit: a shared component, a list, an important class or logic.
import { type ReactNode, useState } from "react";

const tabs = ["All", "Open", "Paid"];
const links = [
  { href: "#help", text: "Help" },
  { href: "#terms", text: "Terms" },
];

function Action({ children, onClick }: { children: ReactNode; onClick?: () => void }) {
  return (
    <button type="button" onClick={onClick} className="h-9 rounded bg-gray-100! px-3">
      <span className="text-gray-700">{children}</span>
    </button>
  );
}

export default function App() {
  const [tab, setTab] = useState("All");
  const [paid, setPaid] = useState(false);
  if (paid) return <h1>Thank you</h1>;
  return (
    <main className="space-y-4 p-6">
      <h1>Invoices</h1>
      <div className="flex gap-4">
        {tabs.map((name) => (
          <button type="button" key={name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      <div className="flex gap-4">
        <Action onClick={() => window.print()}>Print</Action>
        {tab === "Open" ? <Action onClick={() => setPaid(true)}>Pay</Action> : <Action>Share</Action>}
        <button type="button" className="size-9" onClick={() => setTab("All")}>
          <svg viewBox="0 0 8 8" className="size-4" aria-hidden="true">
            <circle cx="4" cy="4" r="3" />
          </svg>
        </button>
      </div>
      <nav className="hidden gap-4 md:flex">
        {links.map((link) => (
          <a key={link.href} href={link.href}>
            {link.text}
          </a>
        ))}
      </nav>
    </main>
  );
}
