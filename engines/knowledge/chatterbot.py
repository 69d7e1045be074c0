"""ChatterBot's corpus files: conversations in which each turn answers the one before."""

from itertools import pairwise

from engines.knowledge.model import Category, Knowledge
from engines.knowledge.yaml_tree import Tree, field, items_of, line_of, text_of


def read_corpus(file: str, corpus: Tree, knowledge: Knowledge) -> None:
    theme = next(map(text_of, items_of(field(corpus, "categories"))), "")
    found: dict[tuple[str, str], tuple[int, list[str]]] = {}
    for conversation in items_of(field(corpus, "conversations")):
        turns = items_of(conversation)
        if len(turns) < 2:
            knowledge.error(file, line_of(conversation), "a conversation needs at least two turns")
        earlier: list[str] = []
        for turn, reply in pairwise(turns):
            question, answer = " ".join(_said(turn).split()), _said(reply)
            if question and answer:
                history = " ".join(earlier[-2:])
                found.setdefault((question, history), (line_of(turn), []))[1].append(answer)
            else:
                line = line_of(reply if question else turn) or line_of(conversation)
                knowledge.error(file, line, "a turn is empty or is not text")
            earlier.append(question)
    knowledge.categories += (
        Category(
            file,
            line,
            (question,),
            answers=tuple(dict.fromkeys(answers)),
            theme=theme,
            history=history,
        )
        for (question, history), (line, answers) in found.items()
    )


def _said(turn: Tree) -> str:
    """To YAML, an unquoted turn with a colon in it is a mapping."""
    if isinstance(turn, dict) and len(turn) == 1:
        [(before, after)] = turn.items()
        return f"{before}: {after}".strip() if isinstance(after, str) else ""
    return text_of(turn)
