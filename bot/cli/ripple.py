"""`govorun train ripple` and `govorun eval replies`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from bot.cli.options import NO_OPTIONS, Options
from core.errors import SetupError

if TYPE_CHECKING:
    from bot.settings import Settings
    from engines.dialogues import Dialogue
    from engines.encoder import Encoder
    from engines.knowledge.model import Triple

MIN_DIALOGUES = 4
MAX_TURNS = 400_000

Seed = Annotated[int, Parameter(validator=Number(gte=0, lt=2**32))]


def ripple(
    *dialogues: Path,
    out: Path,
    graph: list[Path] | None = None,
    replies: list[Path] | None = None,
    seed: Seed = 0,
    options: Options = NO_OPTIONS,
) -> None:
    """Train the model with which the ripple mode chooses replies.

    Args:
        dialogues: Files or folders of dialogues to learn from.
        out: The folder to write the model to. An earlier model there is replaced.
        graph: A file of triples. May be repeated; the shipped graph by default.
        replies: Dialogues whose turns the bot may say. May be repeated; DIALOGUES by default.
        seed: The same seed and files give the same model.
    """
    from engines.ripple import KIND, VERSION
    from engines.ripple.model import GRAPH, files_of
    from engines.trained.export import prepare_keras
    from engines.trained.folder import check_destination, write_model

    settings = options.settle()
    prepare_keras()
    learned = _read(dialogues)
    if len(learned) < MIN_DIALOGUES:
        raise SetupError(f"training needs {MIN_DIALOGUES} dialogues or more")
    said = _read(tuple(replies)) if replies else learned
    triples = _triples(graph or sorted(GRAPH.glob("*.tsv")))
    check_destination(out, KIND)
    encoder = _encoder(settings)

    from engines.ripple.training import train

    write_model(out, KIND, VERSION, files_of(train(learned, triples, said, encoder, seed)))
    print(f"Trained on {len(learned):,} dialogues. Use it with: --mode ripple --model {out}")


def replies(
    *dialogues: Path, json: bool = False, seed: Seed = 0, options: Options = NO_OPTIONS
) -> None:
    """Rank each true reply among nine from other dialogues, by each part of the ripple mode.

    Args:
        dialogues: Files or folders of dialogues that the model did not learn from.
        json: Print the figures as JSON.
        seed: Draws the nine others.
    """
    import msgspec
    from numpy.random import default_rng

    from engines.facts.graph import Graph
    from engines.facts.linking import Linker
    from engines.ripple import evaluation
    from engines.ripple.model import chosen_model, load_model
    from engines.ripple.reading import Reader
    from engines.ripple.satisfaction import Judge
    from engines.trained.folder import read_models

    settings = options.settle()
    model = load_model(chosen_model(read_models(settings.model)))
    tested = _read(dialogues)
    linker = Linker(Graph(model.triples))
    exchanges = evaluation.exchanges_of(tested, Reader(_encoder(settings), linker))
    lists, judge = evaluation.draw_lists(exchanges, default_rng(seed)), Judge(model, linker)
    report = evaluation.evaluate(evaluation.evidence_for(exchanges, lists, judge), judge)
    if json:
        print(msgspec.json.encode(report).decode())
        return
    print(f"{len(exchanges):,} replies; chance is 0.293\n{'':10} MRR    MAP")
    for name, figure in report["mrr"].items():
        print(f"{name:10} {figure:.3f}  {report['map'][name]:.3f}")


def _read(sources: tuple[Path, ...]) -> list[Dialogue]:
    from engines.dialogues import read_dialogues

    if not sources:
        raise SetupError("name a file or folder of dialogues")
    dialogues = read_dialogues(sources)
    if sum(len(each.turns) for each in dialogues) > MAX_TURNS:
        raise SetupError(f"the dialogues hold more than {MAX_TURNS:,} turns; use a part of them")
    return dialogues


def _triples(files: list[Path]) -> list[Triple]:
    from bot.app import report_problems
    from engines.facts.triples import read_triples
    from engines.knowledge.model import Document, Knowledge

    knowledge = Knowledge()
    for file in files:
        try:
            read_triples(Document(str(file), file.read_bytes()), knowledge)
        except OSError as error:
            raise SetupError(f"{file} cannot be read: {error.strerror}") from None
    if not knowledge.triples:
        raise SetupError(f"the graph holds no triple. {knowledge.problems[0]}")
    report_problems(knowledge)
    return knowledge.triples


def _encoder(settings: Settings) -> Encoder:
    from bot.app import load_encoder

    if (encoder := load_encoder(settings)) is None:
        raise SetupError("this needs the sentence encoder; connect once, or set GOVORUN_ENCODER")
    return encoder
