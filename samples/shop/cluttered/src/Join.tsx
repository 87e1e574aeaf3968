import { type FormEvent, useState } from "react";

const questions = {
  "First name": "text",
  "Last name": "text",
  Email: "email",
  Password: "password",
  "Confirm password": "password",
  Phone: "tel",
  "Date of birth": "date",
  "Street address": "text",
  City: "text",
  Postcode: "text",
};

export function Join() {
  const [joined, setJoined] = useState(false);
  function join(event: FormEvent) {
    event.preventDefault();
    setJoined(true);
  }
  return joined ? (
    <h1 className="rounded-lg bg-mint py-24 text-center">Your account is ready</h1>
  ) : (
    <form onSubmit={join} className="mx-auto grid max-w-2xl gap-3 sm:grid-cols-2">
      <h1 className="sm:col-span-2">Register for the Greenhouse Club</h1>
      {Object.entries(questions).map(([question, type]) => (
        <label key={question} className="grid gap-1 text-xs font-bold">
          {question} *
          <input type={type} required className="rounded border border-forest/40 p-2 text-base font-normal" />
        </label>
      ))}
      <button type="submit" className="shout sm:col-span-2">
        Register
      </button>
    </form>
  );
}
