"""YAML knowledge: tell ChatterBot's files from Rasa's, and read each."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from core.files import decode, misreading
from engines.knowledge import chatterbot, rasa
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.yaml_tree import Tree, YamlError, field, parse

MAX_BYTES = 50 * 2**20
_RASA_SETTINGS = re.compile(r"config|endpoints|credentials|domain", re.IGNORECASE)
_RASA_TESTS = re.compile(r"test_|conversation_tests")


def read_yaml(documents: Sequence[Document], knowledge: Knowledge) -> None:
    """Take all the files at once, since a Rasa project spreads over several."""
    project: list[tuple[str, Tree]] = []
    for document in documents:
        name = PurePath(document.name).name
        for tree in _trees(document, knowledge):
            if field(tree, "conversations") is not None:
                chatterbot.read_corpus(document.name, tree, knowledge)
            elif field(tree, "stories") and _RASA_TESTS.match(name):
                continue
            elif any(field(tree, section) is not None for section in rasa.SECTIONS):
                project.append((document.name, tree))
            elif tree and not _RASA_SETTINGS.search(name):
                knowledge.warn(
                    document.name,
                    0,
                    'not read: it has neither ChatterBot\'s "conversations" '
                    'nor Rasa\'s "nlu", "responses", "rules" or "stories"',
                )
    rasa.read_project(project, knowledge)


def _trees(document: Document, knowledge: Knowledge) -> list[Tree]:
    if len(document.content) > MAX_BYTES:
        knowledge.error(document.name, 0, f"larger than {MAX_BYTES >> 20} MB; split the file")
        return []
    text = decode(document.content)
    if complaint := misreading(document.content, text):
        knowledge.error(document.name, 0, complaint)
        return []
    try:
        return list(parse(text))
    except YamlError as error:
        knowledge.error(document.name, error.line, str(error))
        return []
