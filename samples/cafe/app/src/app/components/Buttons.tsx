import { ArrowLeft } from "lucide-react";
import type { ComponentProps } from "react";

export function BigButton(props: ComponentProps<"button">) {
  return (
    <button
      type="button"
      className="w-full rounded-full bg-primary px-6 py-4 font-semibold text-primary-foreground shadow-md shadow-primary/20 hover:bg-primary/90"
      {...props}
    />
  );
}

export function BackButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" onClick={onClick} className="flex items-center gap-1.5 py-3 text-sm text-muted-foreground">
      <ArrowLeft size={16} aria-hidden />
      Back
    </button>
  );
}
