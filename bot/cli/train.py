"""`govorun train`: make a model from the operator's own material."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter
from cyclopts.validators import Number

from bot.cli import ripple
from bot.cli.options import NO_OPTIONS, Options
from core.errors import SetupError

app = App(name="train", help="Train a model. This needs the extra `train`.")
app.command(ripple.ripple)


@app.command
def siamese(
    *sources: Path,
    out: Path,
    steps: Annotated[int | None, Parameter(validator=Number(gte=1))] = None,
    seed: Annotated[int, Parameter(validator=Number(gte=0, lt=2**32))] = 0,
    options: Options = NO_OPTIONS,
) -> None:
    """Train the network of `--ranking siamese` on the wordings of the knowledge.

    Args:
        sources: Knowledge files or folders, as for --kb.
        out: The folder to write the model to. An earlier model there is replaced.
        steps: Batches of 32 questions to learn from; 1000 by default.
        seed: The same seed and knowledge give the same model.
    """
    from tqdm import tqdm

    from bot.app import report_problems
    from engines.knowledge.load import load
    from engines.ranking.entries import entries_of
    from engines.ranking.similarity.siamese import KIND, STEPS, VERSION
    from engines.trained.export import prepare_keras
    from engines.trained.folder import check_destination, write_model

    settings = replace(options, kb=[*sources, *(options.kb or ())] or None).settle()
    prepare_keras()
    knowledge = load(settings.kb, builtin=settings.builtin)
    report_problems(knowledge)
    entries = list(entries_of(knowledge.categories).values())
    if len(entries) < 2:
        raise SetupError("training needs two questions or more; name your knowledge with --kb")
    check_destination(out, KIND)

    from engines.ranking.similarity.siamese_training import export, train

    steps = steps or STEPS
    with tqdm(desc="Training", total=steps, disable=None, leave=False) as bar:
        networks = train(entries, steps, seed, bar.update)
    write_model(out, KIND, VERSION, export(*networks))
    print(f"Trained on {len(entries)} questions. Use it with: --ranking siamese --model {out}")
