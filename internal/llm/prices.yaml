# Dollars for a million tokens, at the standard tier and for prompts under 100,000 tokens.
# The figures are from Pydantic's genai-prices 0.4.2, read on the date below.
#
# A prices.yaml of the same shape in GhostLoop's configuration folder adds to these, or replaces them.
# cache_read and cache_write default to input. A name that ends in * covers every name that starts like it.
date: 2027-01-04
models:
  agent: {input: 0, output: 0}
  anthropic:claude-fable-5: {input: 10, output: 50, cache_read: 1, cache_write: 12.5}
  anthropic:claude-fable-5-1: {input: 10, output: 50, cache_read: 0.25, cache_write: 12.5}
  anthropic:claude-fable-5-2: {input: 8, output: 40, cache_read: 0.2, cache_write: 10}
  anthropic:claude-haiku-4-5: {input: 1, output: 5, cache_read: 0.1, cache_write: 1.25}
  anthropic:claude-haiku-5-5: {input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125}
  anthropic:claude-mythos-5-2: {input: 8, output: 40, cache_read: 0.2, cache_write: 10}
  anthropic:claude-opus-4-0: {input: 15, output: 75, cache_read: 1.5, cache_write: 18.75}
  anthropic:claude-opus-4-1: {input: 15, output: 75, cache_read: 1.5, cache_write: 18.75}
  anthropic:claude-opus-4-5: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  anthropic:claude-opus-4-6: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  anthropic:claude-opus-4-7: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  anthropic:claude-opus-4-8: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  anthropic:claude-opus-5: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  anthropic:claude-opus-5-5: {input: 4, output: 20, cache_read: 0.2, cache_write: 5}
  anthropic:claude-opus-5-6: {input: 4, output: 20, cache_read: 0.2, cache_write: 5}
  anthropic:claude-sonnet-4-0: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}
  anthropic:claude-sonnet-4-5: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}
  anthropic:claude-sonnet-4-6: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}
  anthropic:claude-sonnet-5: {input: 2, output: 10, cache_read: 0.2, cache_write: 2.5}
  anthropic:claude-sonnet-5-5: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  anthropic:claude-sonnet-5-6: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  ollama:*: {input: 0, output: 0}
  openai:gpt-4.1: {input: 2, output: 8, cache_read: 0.5}
  openai:gpt-4.1-mini: {input: 0.4, output: 1.6, cache_read: 0.1}
  openai:gpt-4.1-nano: {input: 0.1, output: 0.4, cache_read: 0.025}
  openai:gpt-4o: {input: 2.5, output: 10, cache_read: 1.25}
  openai:gpt-4o-mini: {input: 0.15, output: 0.6, cache_read: 0.075}
  openai:gpt-5: {input: 1.25, output: 10, cache_read: 0.125}
  openai:gpt-5-mini: {input: 0.25, output: 2, cache_read: 0.025}
  openai:gpt-5-nano: {input: 0.05, output: 0.4, cache_read: 0.005}
  openai:gpt-5-pro: {input: 15, output: 120}
  openai:gpt-5.1: {input: 1.25, output: 10, cache_read: 0.125}
  openai:gpt-5.2: {input: 1.75, output: 14, cache_read: 0.175}
  openai:gpt-5.2-pro: {input: 21, output: 168}
  openai:gpt-5.3: {input: 1.75, output: 14, cache_read: 0.175}
  openai:gpt-5.4: {input: 2.5, output: 15, cache_read: 0.25}
  openai:gpt-5.4-mini: {input: 0.75, output: 4.5, cache_read: 0.075}
  openai:gpt-5.4-nano: {input: 0.2, output: 1.25, cache_read: 0.02}
  openai:gpt-5.4-pro: {input: 30, output: 180}
  openai:gpt-5.5: {input: 5, output: 30, cache_read: 0.5}
  openai:gpt-5.5-pro: {input: 30, output: 180}
  openai:gpt-5.6-luna: {input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25}
  openai:gpt-5.6-sol: {input: 5, output: 30, cache_read: 0.5, cache_write: 6.25}
  openai:gpt-5.6-terra: {input: 2, output: 12, cache_read: 0.2, cache_write: 2.5}
  openai:gpt-6-astra: {input: 10, output: 50, cache_read: 1, cache_write: 12.5}
  openai:gpt-6-luna: {input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125}
  openai:gpt-6-sol: {input: 2, output: 10, cache_read: 0.2, cache_write: 2.5}
  openai:gpt-6.1-sol: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  openai:gpt-6.1-terra: {input: 1, output: 5, cache_read: 0.05, cache_write: 1.25}
  openai:gpt-6.2-astra: {input: 8, output: 40, cache_read: 0.4, cache_write: 10}
  openai:gpt-6.2-sol: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  openai:gpt-6.3-astra: {input: 8, output: 40, cache_read: 0.4, cache_write: 10}
  openai:o1: {input: 15, output: 60, cache_read: 7.5}
  openai:o1-mini: {input: 1.1, output: 4.4, cache_read: 0.55}
  openai:o1-pro: {input: 150, output: 600}
  openai:o3: {input: 2, output: 8, cache_read: 0.5}
  openai:o3-mini: {input: 1.1, output: 4.4, cache_read: 0.55}
  openai:o3-pro: {input: 20, output: 80}
  openai:o4-mini: {input: 1.1, output: 4.4, cache_read: 0.275}
