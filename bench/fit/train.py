"""Fits the no-key rater's adapter and network. bench/fit runs this on the folder that it has written, and reads weights.json from it."""

import base64
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from adapt import Adapted, Choice
from lessons import ENGLISH, MADE_UP, MAPPED, PHRASED, STEPS, VECTOR, Lesson, batches, read_lessons
from network import Network, fit


def choices_of(lessons: list[Lesson], texts: list[str]) -> dict[str, list[Choice]]:
    """The adapter never sees a journey, so the network learns from those how far to trust it."""
    choices = defaultdict(list)
    for x in lessons:
        appeals = torch.tensor(x.controls[:, 0] / STEPS).float()
        if x.model == ENGLISH and MAPPED <= x.source <= PHRASED and appeals.max() >= 0.5:
            choices[texts[x.wants[0]]].append(Choice(torch.tensor(x.offers[:, 0, 0]).long(), appeals**2 / (appeals**2).sum()))
    return choices


def with_adapted_goals(lessons: list[Lesson], vectors: Tensor, numbers: list[int], adapted: Tensor) -> Tensor:
    """Puts each English goal's adapted vector in place of its first want's, with its matches."""
    places, table, goals = {number: i for i, number in enumerate(numbers)}, vectors.numpy(), adapted.numpy()
    for x in lessons:
        if x.model == ENGLISH:
            place, first = places[x.wants[0]], x.controls.shape[1] - 4 * len(x.wants)
            x.wants, x.controls = np.append(np.int32(len(table) + place), x.wants[1:]), x.controls.copy()
            x.controls[:, first : first + 2] = (table[x.offers] @ goals[place]).max(2).clip(0) * STEPS + 0.5
    return torch.cat([vectors, adapted])


def main(folder: Path) -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_flush_denormal(True)

    def table(name: str) -> Tensor:
        return torch.from_numpy(np.fromfile(folder / name, np.float32).reshape(-1, VECTOR))

    # One linear map turns the multilingual model's vectors into the English one's, so that one network serves both.
    english, theirs = table("english"), table("both.multilingual")
    turn = torch.linalg.solve(theirs.T @ theirs + 0.5 * torch.eye(VECTOR), theirs.T @ table("both.english"))
    turn /= (theirs @ turn).norm(dim=1).mean()
    vectors = torch.cat([torch.zeros(1, VECTOR), english, table("multilingual") @ turn])
    lessons, texts = read_lessons(folder, len(english)), ["", *json.loads((folder / "english.json").read_text())]

    adapted = Adapted()
    adapted.train(choices_of(lessons, texts), vectors)
    goals = sorted({int(x.wants[0]) for x in lessons if x.model == ENGLISH})
    vectors = with_adapted_goals(lessons, vectors, goals, adapted.embed_all([texts[n] for n in goals]))

    taught = batches(lessons)
    network = Network(taught[0])
    network.start_from(english)
    fit(network, taught, vectors, passes=5, rate=4e-3)
    # Most lessons are bare labels, which say nothing of a main button or a form. Whole screens have the last word.
    fit(network, batches([x for x in lessons if x.source <= MADE_UP]), vectors, passes=2, rate=1.2e-3)

    layers = {name: (layer.weight, layer.bias) for name, layer in network.named_children()}
    layers["text"] = (network.text.weight * VECTOR**0.5, network.text.bias)
    layers["multilingual text"] = (layers["text"][0] @ turn.T, network.text.bias)
    (folder / "weights.json").write_text(json.dumps({
        "network": {name: {"weights": w.flatten().tolist(), "bias": b.tolist()} for name, (w, b) in layers.items()},
        "adapter": base64.b64encode(adapted.file()).decode(),
    }))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
