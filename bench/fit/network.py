"""The no-key rater's network, for fitting. internal/rater/fitted/network.go is the same network, for use: change the two together."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional as fn

from adapt import SPREAD
from lessons import BATCH_SITUATIONS, MADE_UP, STEPS, VECTOR, Batch

WIDTH, HIDDEN, HEADS, KERNELS = 64, 128, 4, 8
DECAY, DROPOUT = 0.1, 0.15
# The meanings of words learn at this share of the rate, and a whole screen counts this many times as much as a list of labels.
SLOW, WHOLE = 0.15, 2.0


def mean_of(meanings: Tensor, bags: Tensor) -> Tensor:
    """A bag means its whole text plus the mean of its terms."""
    flat = bags.flatten(0, -2)
    weights = (flat > 0).float()
    weights[:, 1:] /= weights[:, 1:].sum(1, keepdim=True).clamp(min=1)
    return fn.embedding_bag(flat, meanings, per_sample_weights=weights, mode="sum", padding_idx=0).reshape(*bags.shape[:-1], -1)


class Network(nn.Module):
    def __init__(self, example: Batch) -> None:
        super().__init__()
        standing, want, control = example.standing.shape[-1], example.want_measures.shape[-1], example.controls.shape[-1] - 3
        self.text, self.meaning = nn.Linear(VECTOR, 2 * HIDDEN), nn.Linear(2 * HIDDEN, 2 * WIDTH)
        self.want, self.neighbours = nn.Linear(want, WIDTH), nn.Linear(3 * WIDTH, WIDTH)
        self.state = nn.Linear(standing + 5 * WIDTH, WIDTH)
        self.heed, self.gates = nn.Linear(2 * WIDTH + 3 + want, WIDTH), nn.Linear(WIDTH, 2 * HEADS)
        self.intent, self.query = nn.Linear((HEADS + 1) * WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.control = nn.Linear(control + 2 * HEADS * KERNELS + 2 * HEADS + 2 + 6 + 2 * WIDTH, HIDDEN)
        self.setting, self.first = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, 1)
        self.rivals, self.again, self.out = nn.Linear(2 * HIDDEN, HIDDEN), nn.Linear(HIDDEN, HIDDEN), nn.Linear(HIDDEN, 2)

    @torch.no_grad()
    def start_from(self, vectors: Tensor) -> None:
        """Both meanings of a text start as its vector's main directions, so that like answers like before anything is learnt."""
        mean = vectors.mean(0)
        directions = torch.linalg.eigh((vectors - mean).T.cov()).eigenvectors.T.flip(0)[:HIDDEN]
        self.text.weight.copy_(torch.cat([directions, -directions]) / 2)
        self.text.bias.copy_(-self.text.weight @ mean * VECTOR**0.5)
        self.meaning.weight.mul_(0.3)
        self.meaning.weight += torch.cat([torch.eye(WIDTH, HIDDEN), -torch.eye(WIDTH, HIDDEN)], 1).repeat(2, 1) * 1.5

    def drop(self, x: Tensor, *shape: int) -> Tensor:
        return x * ((torch.rand(shape or x.shape) > DROPOUT) / (1 - DROPOUT))

    def forward(self, b: Batch, vectors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Gives each control's log-odds of being taken and of being needed, and its scent alone."""
        n = len(b.lessons)
        meanings = self.meaning(self.drop(self.text(vectors[b.texts] * VECTOR**0.5).relu())) * (b.texts > 0)[:, None]
        sought, offered = meanings[:, :WIDTH].contiguous(), meanings[:, WIDTH:].contiguous()
        bags, (labels, cards) = mean_of(offered, b.bags), mean_of(offered, b.offers).unbind(2)
        heading, news, deeds = bags[:, 0], bags[:, 1], bags[:, 2:]
        state = self.state(torch.cat([self.drop(b.standing / STEPS), self.drop(torch.cat([heading, news, deeds[:, 0], deeds[:, 1], deeds.mean(1)], 1))], 1)).relu()

        want_measures = b.want_measures / STEPS
        wants = (self.drop(fn.embedding(b.wants, sought), *b.wants.shape, 1) + self.want(want_measures)) * b.is_want[..., None]
        beside = fn.pad(wants, (0, 0, 1, 1))
        wants = wants + self.neighbours(torch.cat([beside[:, :-2], wants, beside[:, 2:]], 2)).relu()
        met = wants @ bags.transpose(1, 2) / WIDTH**0.5
        met = torch.stack([met[..., 0], met[..., 2], met[..., 2:].amax(2)], 2).tanh()
        gates = self.gates(self.heed(torch.cat([wants, state[:, None].expand_as(wants), met, want_measures], 2)).relu())
        gates = gates.masked_fill(~b.is_want[..., None], -1e4).transpose(1, 2)
        focus, loose = gates[:, :HEADS].softmax(2), gates[:, HEADS:].sigmoid() / 2
        foci = focus @ wants
        query = self.query(self.intent(torch.cat([foci.flatten(1), state], 1)).relu()) + foci[:, 0]

        matches = b.matches.transpose(1, 2) / STEPS
        kernels = torch.cat([(matches[..., :2] - 0.2).relu() * 2, (matches[..., :2] - 0.5).relu() * 2, matches[..., 2:], matches[..., :2]], 3)
        pooled = (torch.cat([focus, loose], 1) @ kernels.flatten(2)).unflatten(2, (-1, KERNELS)).transpose(1, 2).flatten(2)
        scents = torch.cat([part @ torch.cat([foci, query[:, None]], 1).transpose(1, 2) for part in (labels, cards)], 2) / WIDTH**0.5
        measures = self.drop(b.controls[..., 3:] / STEPS, n, 1, b.controls.shape[2] - 3)
        words = self.drop(torch.cat([labels, labels * query[:, None] / 2], 2), n, 1, 2 * WIDTH)
        whole = matches[:, 0, :, :2] * b.is_control[..., None]
        whole = torch.cat([whole * 4, (whole.amax(1, keepdim=True) - whole) * 8, (whole / SPREAD).masked_fill(~b.is_control[..., None], -1e4).softmax(1) * 2], 2)
        hidden = (self.control(torch.cat([measures, pooled, scents, whole, words], 2)) + self.setting(state)[:, None]).relu()
        scent = scents[..., HEADS] + scents[..., -1]
        first = (self.first(hidden)[..., 0] + scent).masked_fill(~b.is_control, -1e4)
        rivals = torch.cat([(hidden * b.is_control[..., None]).amax(1), (first.softmax(1)[:, None] @ hidden)[:, 0]], 1)
        out = self.out((self.again(hidden) + self.rivals(self.drop(rivals))[:, None]).relu())
        return first + out[..., 0], out[..., 1], scent


def ways_of(b: Batch) -> tuple[Tensor, Tensor]:
    """Gives each control's appeal as a way on, and whether it could be one."""
    appeal, need, is_field = (b.controls[..., :3] / STEPS).unbind(2)
    return appeal * (need == 0), b.is_control & ((need == 0) | (is_field > 0))


def loss_of(b: Batch, taken: Tensor, needed: Tensor, scent: Tensor) -> Tensor:
    """One choice among the controls and, at log-odds of 0, none of them."""
    appeal, open_ = ways_of(b)
    best = appeal.amax(1, keepdim=True)
    some = (best / 0.6).clamp(max=1)
    wanted = appeal**2 / (appeal**2).sum(1, keepdim=True).clamp(min=1e-6)
    choice = fn.cross_entropy(fn.pad(taken.masked_fill(~open_, -1e4), (0, 1)), torch.cat([wanted * some, 1 - some], 1), reduction="none")
    alone = fn.cross_entropy(scent.masked_fill(~open_, -1e4), wanted * some, reduction="none")
    need = fn.binary_cross_entropy_with_logits(needed, b.controls[..., 1] / STEPS, reduction="none")
    has_forms = b.sources <= MADE_UP
    weights = b.weights * torch.where(has_forms, WHOLE, 1)
    return ((choice + 0.3 * alone + (need * b.is_control).sum(1) * has_forms) * weights).sum() / BATCH_SITUATIONS


def fit(network: Network, batches: list[Batch], vectors: Tensor, passes: int, rate: float) -> None:
    slow = [*network.text.parameters(), *network.meaning.parameters()]
    rest = [p for p in network.parameters() if all(p is not other for other in slow)]
    optimiser = torch.optim.AdamW([{"params": slow, "weight_decay": 0}, {"params": rest}], weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [rate * SLOW, rate], total_steps=passes * len(batches), pct_start=0.15)
    for n in range(passes):
        print(f"The network: pass {n + 1} of {passes}", flush=True)
        random.shuffle(batches)
        for b in batches:
            loss_of(b, *network(b, vectors)).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
