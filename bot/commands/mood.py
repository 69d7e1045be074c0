"""/mood: what the ripple mode has made of this person's messages."""

from bot.commands.call import Call, reply
from core.reply import Reply
from engines.ripple.feelings import appraise, name_of


async def mood(call: Call) -> Reply:
    memory = call.question.memory
    if call.conversation.mode_of(memory) != "ripple":
        return reply(call.text("mood-idle"))
    point, friendliness = memory.dialogue.mood.point, memory.dialogue.mood.friendliness
    pleasure, arousal, dominance = (f"{value:z.2f}" for value in point)
    evaluation, certainty = (f"{value:z.2f}" for value in appraise(point))
    return reply(
        call.text("mood-now", feeling=name_of(point)),
        call.text("mood-point", pleasure=pleasure, arousal=arousal, dominance=dominance),
        call.text("mood-appraisal", evaluation=evaluation, certainty=certainty),
        call.text("mood-friendliness", percent=round(100 * friendliness)),
    )
