"""An n-gram model with interpolated, modified Kneser-Ney smoothing: the baseline for perplexity."""

import math
from collections import Counter, defaultdict
from statistics import fmean

_START = -1


class KneserNey:
    def __init__(self, sentences, vocabulary_size, order=5):
        self._order, self._uniform = order, 1 / vocabulary_size
        counts = Counter(gram for sentence in sentences for gram in self._grams(sentence))
        self._levels = []
        for _ in range(order):
            self._levels.insert(0, (counts, *_discounted(counts)))
            # Lower orders count contexts, except at a sentence's start, which has but one.
            shorter = Counter()
            for gram, count in counts.items():
                shorter[gram[1:]] += count if gram[1:2] == (_START,) else 1
            counts = shorter

    def chance(self, gram):
        chance = self._uniform
        for size, (counts, discounts, totals, spared) in enumerate(self._levels, 1):
            if total := totals.get(context := gram[-size:-1]):
                count = counts.get(gram[-size:], 0)
                chance = (count - discounts[min(count, 3)] + spared[context] * chance) / total
        return chance

    def perplexity(self, sentences):
        grams = (gram for sentence in sentences for gram in self._grams(sentence))
        return math.exp(-fmean(math.log(self.chance(gram)) for gram in grams))

    def _grams(self, sentence):
        padded = [_START] * (self._order - 1) + sentence
        return zip(*(padded[at:] for at in range(self._order)), strict=False)


def _discounted(counts):
    times = Counter(counts.values())
    y = times[1] / max(times[1] + 2 * times[2], 1)
    estimates = (k - (k + 1) * y * times[k + 1] / max(times[k], 1) for k in (1, 2, 3))
    discounts = [0, *(max(estimate, 0.1) for estimate in estimates)]
    totals, spared = defaultdict(int), defaultdict(float)
    for gram, count in counts.items():
        totals[gram[:-1]] += count
        spared[gram[:-1]] += discounts[min(count, 3)]
    return discounts, totals, spared
