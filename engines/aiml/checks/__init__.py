"""Mistakes in the knowledge that reading its files does not show."""

from collections.abc import Collection

import engines.aiml.tags  # noqa: F401
from engines.aiml.brain import Brain
from engines.aiml.checks.patterns import duplicates, unreachable
from engines.aiml.checks.redirects import Redirects
from engines.aiml.checks.templates import template_faults
from engines.knowledge.model import Problem


def check(brain: Brain, services: Collection[str] = ()) -> list[Problem]:
    """Every problem in the operator's knowledge, in the order of its files."""
    redirects = Redirects(brain)
    problems = [*brain.knowledge.problems, *duplicates(brain)]
    for category in brain.knowledge.categories:
        if not category.shipped:
            findings = (
                *unreachable(category, brain),
                *template_faults(category, brain, services),
                *redirects.faults(category),
            )
            problems += [
                Problem(kind, category.file, category.line, text) for kind, text in findings
            ]
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
