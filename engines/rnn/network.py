"""The sequence-to-sequence network. Training and export both go through these same layers."""

import warnings
from typing import Any

import keras
from keras import layers, ops

from engines.encoder import WIDTH
from engines.rnn.design import Design
from engines.rnn.vocabulary import PAD, START

Tensor = Any

GIST = 336
PERSONA = 16
HIDDEN = 208
KEY = 128

_NEVER = -1e9
_MEANING_DROPOUT = 0.1


class Network(keras.layers.Layer):  # type: ignore[misc]
    """Three parts: a reader of the context, a writer of replies, and a matcher of the two."""

    def __init__(self, design: Design, dropout: float = 0) -> None:
        super().__init__()
        self.design = design
        both_ways = design.switches.bidirectional
        self.memory_width = design.encoder * 2
        self.centre = self.add_weight((WIDTH,), "zeros", trainable=False, name="centre")
        spread = keras.initializers.RandomNormal(stddev=design.embedding**-0.5)
        self.tokens = layers.ReversibleEmbedding(
            design.tokens, design.embedding, embeddings_initializer=spread
        )
        self.token_bias = self.add_weight((design.tokens,), "zeros", name="token_bias")
        self.token_norm = layers.LayerNormalization()
        self.languages = layers.Embedding(len(design.languages), PERSONA, "normal")
        self.personas = layers.Embedding(len(design.speakers) + 1, PERSONA, "normal")
        encoder = layers.LSTM(design.encoder * (1 if both_ways else 2), return_sequences=True)
        self.encoder = layers.Bidirectional(encoder) if both_ways else encoder
        self.gist = layers.Dense(GIST, activation="relu")
        self.opening = layers.Dense(2 * design.decoder, activation="tanh")
        self.cue = layers.Dense(design.embedding + HIDDEN)
        self.decoder = layers.LSTM(design.decoder, return_sequences=True)
        if design.switches.attention:
            self.query = layers.Dense(self.memory_width)
            self.pointer = layers.Dense(self.memory_width + 1)
        self.hidden = layers.Dense(HIDDEN)
        self.features = layers.Dense(design.embedding)
        self.feature_norm = layers.LayerNormalization()
        self.context_key = layers.Dense(KEY)
        self.reply_keys = layers.Embedding(design.tokens, KEY, "normal")
        self.dropout = layers.Dropout(dropout)
        self.meaning_dropout = layers.Dropout(_MEANING_DROPOUT)
        tokens, first = ops.ones((1, 2), "int32"), ops.zeros((1,), "int32")
        self(tokens, ops.zeros((1, WIDTH)), first, first, tokens, ops.array(2, "int32"))

    def build(self, *_: object) -> None:
        """Every layer makes its weights at the call that ends `__init__`."""

    def call(
        self,
        source: Tensor,
        meaning: Tensor,
        language: Tensor,
        speaker: Tensor,
        reply: Tensor,
        span: Tensor,
        training: bool = False,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The log probability of each token of the reply, and the two keys of the matcher."""
        heard = ops.not_equal(source, PAD)
        memory, state, cue, key = self.read(source, meaning, language, speaker, heard, training)
        reply_key, reply = self.match(reply), reply[:, :span]
        previous = ops.pad(reply[:, :-1], [[0, 0], [1, 0]], constant_values=START)
        outputs = self.decoder(
            self._inputs(previous, cue, training), initial_state=ops.split(state, 2, axis=-1)
        )
        logits, shares = self.choose(outputs, memory, cue, heard, training)
        written = -ops.sparse_categorical_crossentropy(reply, logits, from_logits=True)
        same = ops.cast(ops.equal(reply[:, :, None], source[:, None, :]), "float32")
        chance = shares[..., 0] * ops.exp(written) + ops.sum(shares[..., 1:] * same, axis=-1)
        said = ops.cast(ops.not_equal(reply, PAD), "float32")
        return ops.log(chance + 1e-30) * said, key, reply_key

    def read(
        self,
        source: Tensor,
        meaning: Tensor,
        language: Tensor,
        speaker: Tensor,
        heard: Tensor = None,
        training: bool = False,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """What to attend to, the decoder's first state, its cue for each step, the context's key.

        `heard` masks padding. An export reads one context at a time, so it has none.
        """
        with warnings.catch_warnings():
            # The LSTM does obey the mask; Keras warns that it does not pass it on.
            warnings.filterwarnings("ignore", ".*does not support masking")
            memory = self.encoder(self._embed(source, training), mask=heard)
        pooled = ops.max(memory if heard is None else ops.where(heard[..., None], memory, -1.0), 1)
        present = ops.sum(meaning * meaning, axis=-1, keepdims=True)
        meaning = (meaning - self.centre * present) * WIDTH**0.5
        meaning = self.meaning_dropout(meaning, training=training)
        tongue = self.languages(language) * WIDTH**0.5
        gist = self.gist(ops.concatenate([meaning, pooled, tongue], axis=-1))
        gist = self.dropout(gist, training=training)
        persona = self.personas(speaker) * PERSONA**0.5
        voiced = ops.concatenate([gist, persona], axis=-1)
        cue = ops.concatenate([self.cue(voiced), persona], axis=-1)
        return memory, self.opening(voiced), cue, _unit(self.context_key(gist))

    def write(
        self, token: Tensor, state: Tensor, memory: Tensor, cue: Tensor, heard: Tensor = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """One step for each context's several replies: chances of tokens, of copies, new states."""
        inputs = self._inputs(token, cue, training=False)
        size = self.design.decoder
        flat = ops.reshape(inputs, (-1, self.design.embedding + PERSONA))
        output, states = self.decoder.cell(
            flat, ops.split(ops.reshape(state, (-1, 2 * size)), 2, 1)
        )
        rows = ops.shape(token)[0]
        logits, shares = self.choose(ops.reshape(output, (rows, -1, size)), memory, cue, heard)
        state = ops.reshape(ops.concatenate(states, axis=-1), (rows, -1, 2 * size))
        return ops.softmax(logits) * shares[..., :1], shares[..., 1:], state

    def match(self, reply: Tensor) -> Tensor:
        """A reply's key. Its product with a context's key grows with their mutual information."""
        said = ops.cast(ops.not_equal(reply, PAD), "float32")
        return _unit(ops.sum(self.reply_keys(reply) * said[..., None], axis=1))

    def choose(
        self, outputs: Tensor, memory: Tensor, cue: Tensor, heard: Tensor, training: bool = False
    ) -> tuple[Tensor, Tensor]:
        """Logits of tokens, and shares: the first for those, the rest for copying the source."""
        outputs = seen = self.dropout(outputs, training=training)
        if self.design.switches.attention:
            weights = ops.softmax(self._attend(self.query(outputs), memory, heard))
            seen = ops.concatenate([outputs, ops.matmul(weights, memory)], axis=-1)
        hidden = ops.relu(self.hidden(seen) + cue[:, None, self.design.embedding : -PERSONA])
        both = ops.concatenate([outputs, hidden], axis=-1)
        features = self.feature_norm(self.features(both))
        logits = self.tokens(features, reverse=True) + self.token_bias
        if self.design.switches.attention:
            pointer = self.pointer(both)
            scores = [pointer[..., :1] + 4, self._attend(pointer[..., 1:], memory, heard)]
        else:
            nothing = outputs[..., :1] * 0
            scores = [nothing, nothing + memory[:, None, :, 0] + _NEVER]
        return logits, ops.softmax(ops.concatenate(scores, axis=-1))

    def _attend(self, query: Tensor, memory: Tensor, heard: Tensor) -> Tensor:
        scores = ops.matmul(query, ops.transpose(memory, (0, 2, 1))) * self.memory_width**-0.25
        return scores if heard is None else ops.where(heard[:, None, :], scores, _NEVER)

    def _embed(self, tokens: Tensor, training: bool) -> Tensor:
        return self.dropout(self.token_norm(self.tokens(tokens)), training=training)

    def _inputs(self, tokens: Tensor, cue: Tensor, training: bool) -> Tensor:
        embedded = self._embed(tokens, training) + cue[:, None, : self.design.embedding]
        persona = ops.zeros_like(embedded[..., :PERSONA]) + cue[:, None, -PERSONA:]
        return ops.concatenate([embedded, persona], axis=-1)


def _unit(rows: Tensor) -> Tensor:
    return rows * ops.rsqrt(ops.sum(rows * rows, axis=-1, keepdims=True) + 1e-9)
