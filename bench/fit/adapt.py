"""Trains the English sentence model's adapter (LoRA), so that a goal comes to lie near the labels on the way to it.

Only goals go through the adapter. Labels keep the vectors that they have, so any number of them costs nothing.
"""

import random
import struct
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as fn
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# internal/embedding has these, and this order of layers.
RANK, MAX_TOKENS = 24, 128
DENSE = ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense", "intermediate.dense", "output.dense")
SPREAD, RATE, BATCH = 0.04, 1.5e-3, 32


@dataclass
class Choice:
    """The labels of a screen, by their numbers, and the share of people who take each."""

    labels: Tensor
    shares: Tensor


class Detour(nn.Module):
    """A frozen dense layer, with a narrow way round it that starts at nothing."""

    def __init__(self, dense: nn.Linear) -> None:
        super().__init__()
        self.dense, self.down, self.up = dense, nn.Linear(dense.in_features, RANK, bias=False), nn.Linear(RANK, dense.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, x: Tensor) -> Tensor:
        return self.dense(x) + self.up(self.down(x))


class Adapted:
    def __init__(self) -> None:
        self.tokenizer, self.model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL).requires_grad_(False).eval()
        self.detours: list[Detour] = []
        for layer in self.model.encoder.layer:
            for path in DENSE:
                self.detours.append(Detour(layer.get_submodule(path)))
                layer.set_submodule(path, self.detours[-1])

    def embed(self, texts: list[str]) -> Tensor:
        batch = self.tokenizer(texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        return fn.normalize((self.model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1))

    def in_batches(self, goals: list[str]) -> list[list[str]]:
        """Goals of one length go together, since padding would be much of the work."""
        lengths = {goal: len(ids) + random.random() for goal, ids in zip(goals, self.tokenizer(goals)["input_ids"])}
        ordered = sorted(goals, key=lengths.__getitem__)
        return [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]

    def train(self, choices: dict[str, list[Choice]], vectors: Tensor) -> None:
        batches = self.in_batches(list(choices))
        random.shuffle(batches)
        optimiser = torch.optim.AdamW([p for p in self.model.parameters() if p.requires_grad], weight_decay=0, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=len(batches), pct_start=0.05, anneal_strategy="linear", cycle_momentum=False)
        print(f"The adapter: {len(choices)} goals", flush=True)
        for goals in batches:
            loss_of(self.embed(goals), [choices[goal] for goal in goals], vectors).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

    @torch.no_grad()
    def embed_all(self, goals: list[str]) -> Tensor:
        vectors = {goal: vector for batch in self.in_batches(goals) for goal, vector in zip(batch, self.embed(batch))}
        return torch.stack([vectors[goal] for goal in goals])

    def file(self) -> bytes:
        out = bytearray()
        for matrix in (way.weight.detach() for detour in self.detours for way in (detour.down, detour.up)):
            scale = matrix.abs().max().item() / 127
            out += struct.pack("<f", scale) + (matrix / scale).round().to(torch.int8).numpy().tobytes()
        return bytes(out)


def loss_of(goals: Tensor, choices: list[list[Choice]], vectors: Tensor) -> Tensor:
    """The right label should beat the rest of its screen and, less surely, the labels of the other screens."""
    flat = [choice for some in choices for choice in some]
    labels, places = torch.cat([choice.labels for choice in flat]).unique(return_inverse=True)
    rows = torch.repeat_interleave(torch.tensor([len(choice.labels) for choice in flat]))
    owners = torch.repeat_interleave(torch.tensor([len(some) for some in choices]))
    wanted = torch.zeros(len(flat), len(labels)).index_put((rows, places), torch.cat([choice.shares for choice in flat]), accumulate=True)
    shown = torch.zeros_like(wanted, dtype=torch.bool).index_put((rows, places), torch.tensor(True))
    # A label that is right at another step of the way is no rival.
    elsewhere = (torch.zeros(len(choices), len(labels)).index_add(0, owners, wanted)[owners] > 0) & (wanted == 0)
    scores = (goals @ vectors[labels].T / SPREAD)[owners].masked_fill(elsewhere, -1e4)
    return (fn.cross_entropy(scores.masked_fill(~shown, -1e4), wanted, reduction="sum") + 0.3 * fn.cross_entropy(scores, wanted, reduction="sum")) / len(choices)
