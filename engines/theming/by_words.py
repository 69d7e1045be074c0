"""The threshold algorithm of extended AIML.

Of the themed texts that hold enough of a text's words, the one with the largest share of its own
words in common lends its theme.
"""

from collections.abc import Mapping, Sequence

from core.lemmas import lemmas

MAX_HOLDERS = 1000
"""For each word, only this many of the texts that hold it are looked at: the shortest, which
have the best chance. It keeps the work linear however few words a knowledge base is made of."""


def by_words(texts: Sequence[str], themed: Sequence[tuple[str, str]], threshold: int) -> list[str]:
    """For each text a theme, or nothing. `themed` holds texts with their themes."""
    lenders = [frozenset(lemmas(text)) for text, _ in themed]
    holders: dict[str, list[int]] = {}
    for lender in sorted(range(len(lenders)), key=lambda place: len(lenders[place])):
        for lemma in lenders[lender]:
            holders.setdefault(lemma, []).append(lender)
    found = (_lender(frozenset(lemmas(text)), lenders, holders, threshold) for text in texts)
    return ["" if lender is None else themed[lender][1] for lender in found]


def _lender(
    own: frozenset[str],
    lenders: Sequence[frozenset[str]],
    holders: Mapping[str, list[int]],
    threshold: int,
) -> int | None:
    needed = -(-threshold * len(own) // 100)
    # A text that lacks all of these words, the rarest, has too few of the rest.
    rarest = sorted(own, key=lambda lemma: (len(holders.get(lemma, ())), lemma))
    best, best_ratio = None, 0.0
    for missed, lemma in enumerate(rarest[: len(own) - needed + 1]):
        for lender in holders.get(lemma, [])[:MAX_HOLDERS]:
            theirs = lenders[lender]
            if (len(own) - missed) / len(theirs) < best_ratio:
                break
            if (shared := len(own & theirs)) >= needed:
                ratio = shared / len(theirs)
                if best is None or (ratio, -lender) > (best_ratio, -best):
                    best, best_ratio = lender, ratio
    return best
