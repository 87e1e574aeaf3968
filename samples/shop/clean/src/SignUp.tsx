import { useState } from "react";

const fields = [
  { label: "Email", type: "email", autoComplete: "email" },
  { label: "Password", type: "password", autoComplete: "new-password" },
];

export function SignUp() {
  const [ready, setReady] = useState(false);
  if (ready) {
    return (
      <div className="space-y-5 text-center">
        <img src="/pilea.svg" alt="" className="mx-auto size-56 rounded-full bg-mist p-8" />
        <h1>Your account is ready</h1>
        <p className="text-lg text-soft">Welcome to Fernwood.</p>
      </div>
    );
  }
  return (
    <form
      className="mx-auto max-w-md space-y-5 rounded-4xl bg-white p-7 shadow-sm sm:p-10"
      onSubmit={(event) => {
        event.preventDefault();
        setReady(true);
      }}
    >
      <h1 className="text-3xl">Create your account</h1>
      <p className="text-soft">Track orders and get watering reminders.</p>
      {fields.map(({ label, ...input }) => (
        <label key={label} className="block text-sm font-medium">
          {label}
          <input required {...input} className="mt-2 w-full rounded-xl border border-soft/50 px-4 py-3 text-base" />
        </label>
      ))}
      <button type="submit" className="button w-full">
        Create my account
      </button>
    </form>
  );
}
