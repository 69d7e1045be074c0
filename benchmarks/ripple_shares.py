"""What each kind of evidence adds to retrieval, under a model's own weights.

python benchmarks/ripple_shares.py DIALOGUES MODEL
"""

from pathlib import Path

import cyclopts
import numpy as np

from bot.app import load_encoder
from bot.settings import read_settings
from engines.dialogues import read_dialogues
from engines.facts.graph import Graph
from engines.facts.linking import Linker
from engines.ripple import evaluation
from engines.ripple.model import chosen_model, load_model
from engines.ripple.reading import Reader
from engines.ripple.satisfaction import EVIDENCE, PARTS, Judge
from engines.trained.folder import read_models


def main(dialogues: Path, folder: Path) -> None:
    model = load_model(chosen_model(read_models([folder])))
    linker = Linker(Graph(model.triples))
    reader, judge = Reader(load_encoder(read_settings()), linker), Judge(model, linker)
    exchanges = evaluation.exchanges_of(read_dialogues([dialogues]), reader)
    lists = evaluation.draw_lists(exchanges, np.random.default_rng(0))
    evidence = evaluation.evidence_for(exchanges, lists, judge)
    print(f"{len(exchanges):,} replies:", evaluation.evaluate(evidence, judge)["mrr"])

    def mrr(*added: str) -> float:
        used = np.isin(EVIDENCE, [*EVIDENCE[PARTS["retrieval"]], *added])
        scores = evidence @ (model.weights * used)
        return evaluation.mean_reciprocal_rank(evaluation.true_ranks(scores))

    singles = [(name,) for name in EVIDENCE[PARTS["retrieval"].stop :]]
    for added in (*singles, ("network", "one hop", "two hops"), EVIDENCE[PARTS["content"]]):
        print(f"{mrr(*added) - mrr():+.3f}  {', '.join(added)}")


if __name__ == "__main__":
    cyclopts.run(main)
