"""What the bot remembers. Each record is stored as JSON under these field names."""

from msgspec import Struct

REMEMBERED_TURNS = 10


class Record(Struct, frozen=True, omit_defaults=True):
    """A stored value. Every field has a default, so a record outlives the adding of a field."""


class Preferences(Record, frozen=True):
    """What was chosen for a whole chat. Empty means the default."""

    mode: str = ""
    language: str = ""
    listening: bool = False
    taught: str = ""
    """Changes whenever the answers taught in this group do."""
    notes: dict[str, str] = {}
    """What skills keep for the chat, such as its place."""


class Thread(Record, frozen=True):
    """The talk in a chat, or in one topic of a forum, whoever took part."""

    theme: str = ""
    history: tuple[str, ...] = ()
    """Messages and replies in turn, oldest first."""


class Lesson(Struct, frozen=True):
    """A category that `<learn>` made. The fields hold AIML."""

    patterns: tuple[str, ...]
    that: str
    topic: str
    template: str


class Person(Record, frozen=True):
    """What the bot knows of one person in one chat."""

    predicates: dict[str, str] = {}
    lessons: tuple[Lesson, ...] = ()


class Mood(Record, frozen=True):
    """How a person has seemed lately, as the ripple mode reads it."""

    point: tuple[float, float, float] = (0, 0, 0)
    """Pleasure, arousal and dominance, each from -1 to 1."""
    friendliness: float = 0.5


class Dialogue(Record, frozen=True):
    """One person's own exchanges with the bot in one thread, oldest first."""

    requests: tuple[str, ...] = ()
    responses: tuple[str, ...] = ()
    language: str = ""
    offers: tuple[str, ...] = ()
    """The stored questions that the last reply put forward as "did you mean"."""
    awaiting: str = ""
    """The command that asked for its argument: the next message is that argument."""
    notes: dict[str, str] = {}
    """What skills keep for a follow-up."""
    mood: Mood = Mood()


class Memory(Struct, frozen=True):
    """All that bears on one message."""

    preferences: Preferences = Preferences()
    thread: Thread = Thread()
    person: Person = Person()
    dialogue: Dialogue = Dialogue()
