"""`govorun train rnn` and `govorun eval rnn`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from bot.cli.options import NO_OPTIONS, Options
from core.errors import SetupError
from engines.rnn.design import KIND, MOST_CONTEXT, Architecture, Switches

if TYPE_CHECKING:
    from engines.dialogues import Dialogue

Positive = Parameter(validator=Number(gt=0))


def train(
    *sources: Path,
    out: Path,
    chat: str | None = None,
    arch: Architecture = "lstm",
    epochs: Annotated[float | None, Positive] = None,
    minutes: Annotated[float, Positive] = 50,
    context: Annotated[int, Parameter(validator=Number(gte=1, lte=MOST_CONTEXT))] = 2,
    reverse: bool = False,
    no_bidirectional: bool = False,
    no_attention: bool = False,
    no_meaning: bool = False,
    rl: bool = False,
    rounds: Annotated[int, Positive] = 120,
    base: Path | None = None,
    seed: Annotated[int, Parameter(validator=Number(gte=0, lt=2**32))] = 0,
    options: Options = NO_OPTIONS,
) -> None:
    """Train the conversation model of `--mode rnn`. If it is interrupted, run it again to go on.

    Args:
        sources: Dialogues as JSON lines, knowledge as for --kb, the Cornell corpus's folder, or
            Telegram Desktop's result.json.
        out: The folder to write the model to. An earlier model there is replaced.
        chat: The name or id of the chat to take from an export of a whole account.
        arch: The network. jordan is a demonstration that learns a pair or two.
        epochs: Passes over the corpus; by default as many as it needs.
        minutes: The most time to train for. A run that is cut short still ends smoothly.
        context: Turns that the network reads, the message among them.
        reverse: Read the context backwards.
        no_bidirectional: Read the context one way only.
        no_attention: Leave out attention, and with it copying from the context.
        no_meaning: Leave out the sentence vector.
        rl: Then fine-tune by self-play, against dull and circular talk.
        rounds: Rounds of self-play.
        base: With --rl, a trained model to fine-tune in place of a new one.
        seed: Seeds the first weights and the order of the pairs.
    """
    from bot.app import load_encoder
    from engines.trained.export import prepare_keras
    from engines.trained.folder import check_destination, read_models

    settings = options.settle()
    if base and not rl:
        raise SetupError("--base names a model to fine-tune, so it needs --rl")
    if rl and arch == "jordan":
        raise SetupError("--rl needs --arch lstm")
    if base and KIND not in read_models([base]):
        raise SetupError(f"{base} holds no {KIND} model")
    prepare_keras()
    dialogues = _read([*sources, *(options.kb or ())] or settings.kb, chat)
    check_destination(out, KIND)
    encoder = None if no_meaning or arch == "jordan" else load_encoder(settings)
    try:
        if arch == "jordan":
            from engines.rnn.jordan_training import train_jordan

            print(f"Replies learned by heart: {train_jordan(dialogues, seed, out)}.")
        elif base:
            from engines.rnn.reinforcement import reinforce

            reinforce(read_models([base])[KIND], dialogues, encoder, rounds, seed, out)
        else:
            from engines.rnn import training

            switches = Switches(reverse, not no_bidirectional, not no_attention, context)
            recipe = training.Recipe(switches, epochs, minutes, seed, rounds if rl else 0)
            training.train(dialogues, encoder, recipe, out)
    except KeyboardInterrupt:
        if arch == "lstm" and not base:
            print("Interrupted. The same command goes on from the last check.", file=sys.stderr)
        raise
    print(f"Trained. Use it with: --mode rnn --model {out}")


def evaluate(
    *sources: Path,
    chat: str | None = None,
    pairs: Annotated[int, Positive] = 1000,
    plain: bool = False,
    json: bool = False,
    options: Options = NO_OPTIONS,
) -> None:
    """Measure the conversation model of --model, or else the shipped one.

    Args:
        sources: Dialogues, as for `train rnn`; best are ones that it was not trained on.
            With none, the knowledge of --kb or else the shipped small talk.
        chat: The name or id of the chat to take from an export of a whole account.
        pairs: The most replies to measure on.
        plain: Use plain beam search, with no mutual information.
        json: Print the figures as JSON.
    """
    import msgspec

    import data
    from bot.app import load_encoder
    from engines.rnn import evaluation
    from engines.rnn.corpus import pairs_of
    from engines.rnn.loading import load_talker, shipped_model
    from engines.rnn.talker import LstmTalker
    from engines.trained.folder import read_models

    settings = options.settle()
    models = read_models(settings.model)
    if options.model and KIND not in models:
        raise SetupError(f"--model names no {KIND} model")
    dialogues = _read([*sources] or settings.kb or [data.ROOT / "smalltalk"], chat)
    talker = load_talker(models.get(KIND) or shipped_model(), partial(load_encoder, settings))
    if plain and isinstance(talker, LstmTalker):
        talker = talker.plain()
    every = [pair for dialogue in dialogues for pair in pairs_of(dialogue)]
    report = evaluation.evaluate(talker, every, pairs)
    lines = {
        "Pairs": report.pairs,
        "Perplexity": "none" if report.perplexity is None else f"{report.perplexity:.2f}",
        "Reproduced": f"{report.reproduced:.1%}",
        "Distinct-1": f"{report.distinct_1:.3f}",
        "Distinct-2": f"{report.distinct_2:.3f}",
        "Dull replies": f"{report.dull:.1%}",
        "Self-play": f"{report.self_play_turns:.2f} turns",
    }
    text = "\n".join(f"{name:<14}{figure}" for name, figure in lines.items())
    print(msgspec.json.encode(report).decode() if json else text)


def _read(sources: list[Path], chat: str | None) -> list[Dialogue]:
    from engines.dialogues import read_dialogues

    if not sources:
        raise SetupError("name the dialogues to learn from, such as a sheet or a result.json")
    return read_dialogues(sources, chat)
