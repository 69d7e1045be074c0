command-persona = Choose whose way of talking the rnn mode takes on
persona-none = My conversation model has one voice only. A model trained on a chat's export has a persona for each member.
persona-nobody = nobody
persona-current = In rnn mode I talk like: { $name }.
persona-unknown = I have no one persona by that name. Send /persona to see the choices.
persona-set = Now I talk like { $name }. It is an imitation: the words are mine, not theirs.
persona-freed = Now I talk like nobody in particular.
persona-other-mode = You will hear it after /mode rnn.

rnn-lost = I can't find the words for that. Could you put it another way?
rnn-again = As I said: { $reply }
rnn-care = I'm sorry, that sounds very hard. I'm only a program, and this calls for a person. If you or someone close to you is thinking of suicide or self-harm, please call your local emergency number or a crisis line now, and tell someone you trust.
rnn-care-next = I'm glad you are still writing. Please don't stay alone with this: a friend, a doctor or a crisis line can help in a way that I can't.
rnn-care-last = Take care of yourself. If there is any danger, call your local emergency number. We can talk about anything else whenever you like.
