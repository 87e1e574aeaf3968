export function Ghost({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 24 24" className={className} fill="currentColor" aria-hidden="true">
      <path
        fillRule="evenodd"
        d="M3 11a9 9 0 0 1 18 0v9.5c0 1-1 1.5-1.8 1l-1.9-1.3a1.5 1.5 0 0 0-1.6 0l-2.9 1.6a1.5 1.5 0 0 1-1.6 0l-2.9-1.6a1.5 1.5 0 0 0-1.6 0l-1.9 1.3c-.8.5-1.8 0-1.8-1zm7-2.5a1.2 1.2 0 0 0-1.2 1.2v1.6a1.2 1.2 0 0 0 2.4 0V9.7A1.2 1.2 0 0 0 10 8.5m5.5 0a1.2 1.2 0 0 0-1.2 1.2v1.6a1.2 1.2 0 0 0 2.4 0V9.7a1.2 1.2 0 0 0-1.2-1.2"
      />
    </svg>
  );
}
