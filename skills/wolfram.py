"""/wolfram: any question, for Wolfram|Alpha."""

from core.errors import UserError
from core.reply import Reply
from skills.kit.call import Call
from skills.kit.wolfram_alpha import wolfram


async def run(call: Call) -> Reply:
    if not call.settings.wolfram_key:
        raise UserError("wolfram-not-set-up")
    if not (question := call.query()):
        return call.ask()
    if not (answer := await wolfram(call, question)):
        raise UserError("wolfram-not-found")
    return Reply((answer,))
