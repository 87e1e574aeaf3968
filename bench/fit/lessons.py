"""Reads the situations that export.go has written."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

# As in export.go, samples.go and internal/rater/fitted.
VECTOR, BAG, RECALLED, STEPS = 384, 8, 6, 50
LIVE, WRITTEN, MADE_UP, MAPPED, MENU, PHRASED = range(6)
NO_MODEL, ENGLISH, MULTILINGUAL = range(3)

BATCH_CONTROLS, BATCH_SITUATIONS = 3000, 256


@dataclass
class Lesson:
    model: int
    weight: float
    source: int
    bags: np.ndarray  # the heading, the news and the deeds
    standing: np.ndarray
    wants: np.ndarray
    want_measures: np.ndarray
    offers: np.ndarray  # each control's label and card
    controls: np.ndarray  # each control's appeal, need, whether it is a field, measures and matches


def read_lessons(folder: Path, english_texts: int) -> list[Lesson]:
    data, at, lessons = (folder / "lessons").read_bytes(), 0, []

    def take(kind: type, *shape: int) -> np.ndarray:
        nonlocal at
        array = np.frombuffer(data, kind, int(np.prod(shape)), at).reshape(shape)
        at += array.nbytes
        return array

    def texts(model: int, *shape: int) -> np.ndarray:
        numbers = take(np.int32, *shape)
        return np.where(numbers > 0, numbers + english_texts, 0) if model == MULTILINGUAL else numbers

    while at < len(data):
        controls, wants, standing, per_want, per_control, model, weight, source = take(np.int32, 8).tolist()
        bags, want_texts, offers = texts(model, 2 + RECALLED, BAG), texts(model, wants), texts(model, controls, 2, BAG)
        lessons.append(Lesson(
            model, weight / 100, source, bags, take(np.uint8, standing), want_texts, take(np.uint8, wants, per_want),
            offers, take(np.uint8, controls, 3 + per_control + 4 * wants),
        ))
    return lessons


class Batch:
    """Lessons of like size, padded. Texts are numbered afresh, so that each one's meaning is worked out once."""

    def __init__(self, lessons: list[Lesson]) -> None:
        def padded(arrays: list[np.ndarray]) -> Tensor:
            out = np.zeros((len(arrays), *np.max([a.shape for a in arrays], axis=0)), arrays[0].dtype)
            for row, a in zip(out, arrays):
                row[tuple(map(slice, a.shape))] = a
            return torch.from_numpy(out)

        self.lessons = lessons
        cut = lessons[0].controls.shape[1] - 4 * len(lessons[0].wants)
        self.controls = padded([x.controls[:, :cut] for x in lessons])
        self.matches = padded([x.controls[:, cut:].reshape(len(x.controls), -1, 4) for x in lessons])
        self.standing, self.want_measures = padded([x.standing for x in lessons]), padded([x.want_measures for x in lessons])
        self.is_control, self.is_want = padded([np.ones(len(x.controls), bool) for x in lessons]), padded([np.ones(len(x.wants), bool) for x in lessons])
        numbers = [padded([x.bags for x in lessons]), padded([x.wants for x in lessons]), padded([x.offers for x in lessons])]
        self.texts = torch.cat([torch.zeros(1, dtype=torch.int32)] + [n.flatten() for n in numbers]).unique()
        self.bags, self.wants, self.offers = (torch.searchsorted(self.texts, n.int()) for n in numbers)
        self.weights, self.sources = torch.tensor([x.weight for x in lessons]), torch.tensor([x.source for x in lessons])


def batches(lessons: list[Lesson]) -> list[Batch]:
    all_batches, some = [], []
    for lesson in sorted(lessons, key=lambda x: (int(np.log(len(x.controls)) * 3), len(x.wants) // 12, random.random())):
        if some and (len(some) == BATCH_SITUATIONS or len(some) * len(lesson.controls) > BATCH_CONTROLS):
            all_batches, some = [*all_batches, Batch(some)], []
        some.append(lesson)
    return [*all_batches, Batch(some)]
