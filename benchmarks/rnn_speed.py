"""CPU time of a reply with beam 8: on the int8 export, and the same search through tf.function.

python -m benchmarks.rnn_speed [--model DIR] [--messages FILE]
"""

import argparse
import time
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from bot.app import load_encoder
from bot.settings import read_settings
from core.language import language_of
from core.reply import Question
from engines.rnn.design import KIND
from engines.rnn.loading import load_talker, shipped_model
from engines.rnn.meaning import meanings
from engines.rnn.replying import Replier
from engines.rnn.talker import Prompt
from engines.trained.export import prepare_keras
from engines.trained.folder import read_models

TURN = 20


def traced(part):
    import tensorflow as tf

    specs = [tf.TensorSpec(one.shape, one.dtype) for one in part.inputs]
    function = tf.function(lambda *inputs: part(list(inputs)), input_signature=specs)
    names = [one.name for one in part.inputs]
    return lambda feed: [one.numpy() for one in tf.nest.flatten(function(*map(feed.get, names)))]


def milliseconds(action, *arguments):
    began = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path)
    parser.add_argument(
        "--messages", type=Path, default=Path(__file__).with_name("rnn_wordings.txt")
    )
    options = parser.parse_args()
    prepare_keras()
    from engines.rnn.export import parts, restore

    model = read_models([options.model])[KIND] if options.model else shipped_model()
    encoder = load_encoder(read_settings())
    exported, replier = load_talker(model, lambda: encoder), Replier(model, lambda: encoder)
    network = restore(model, exported.design)
    keras = replace(exported, graphs={name: traced(one) for name, one in parts(network).items()})
    texts = options.messages.read_text("utf-8").splitlines()
    asked = [(Prompt((one,), language_of(one)), meanings(exported.encoder, [one])) for one in texts]
    keras.propose_given(*asked[0])

    whole = median(milliseconds(replier.reply, Question(one, language_of(one))) for one in texts)
    fast, slow = [], []
    # The two take turns, so that a busy spell on the machine falls on both.
    for start in range(0, len(asked), TURN):
        for talker, times in ((exported, fast), (keras, slow)):
            times += [milliseconds(talker.propose_given, *one) for one in asked[start:][:TURN]]
    fast, slow = median(fast), median(slow)
    print(f"A whole reply, sentence vector included: {whole:.1f} ms")
    print(f"The search on int8 ONNX: {fast:.1f} ms")
    print(f"The search through tf.function: {slow:.1f} ms, {slow / fast:.1f} times as long")


if __name__ == "__main__":
    main()
