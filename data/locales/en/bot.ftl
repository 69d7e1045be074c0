## The menu

command-start = Say hello
command-help = What I can do
command-ask = Ask me a question
command-theme = Browse the themes I know
command-mode = Choose how I reply
command-lang = Choose my language
command-reset = Start our talk afresh

## Guidance

start = Hello! I'm Govorun, a bot. Ask me in your own words, in English or Russian, and I'll look for the answer. /help shows what else I can do.
help-private = Just write to me in your own words, in English or Russian. If I'm not sure what you mean, I'll ask.
help-group = In a group I speak only when spoken to: use /ask, reply to one of my messages, or mention me.
ask-what = What would you like to ask? Reply to this message.

## Answers

unknown = I don't know the answer to that. Try putting it another way.
did-you-mean = Did you mean:
offer-declined = All right. Try putting it another way.

## What people say to an offer, with commas between the choices

offer-words-yes = yes, yeah, yep, yup, y, ok, okay, sure, right, correct, exactly, yes please, that one, 👍, +
offer-words-no = no, nope, nah, n, neither, none, none of these, none of them, not that, no thanks, 👎, -
offer-words-1 = 1, one, first, the first, first one, the first one, number 1
offer-words-2 = 2, two, second, the second, second one, the second one, number 2
offer-words-3 = 3, three, third, the third, third one, the third one, number 3

## Settings

mode-current = The mode is { $mode }.
mode-set = The mode is now { $mode }.
mode-unknown = There is no such mode. You can choose: { $modes }.
mode-aiml = aiml: I answer from the knowledge I was given.
mode-aiml-needs = aiml is not available: it needs knowledge files.
mode-rnn = rnn: a neural network makes up my replies.
mode-rnn-needs = rnn is not available: its conversation model cannot be loaded.
mode-ripple = ripple: I choose replies by your mood and by what we have talked about.
mode-ripple-needs = ripple is not available: it needs knowledge files.
mode-pandorabots = pandorabots: a bot hosted at Pandorabots replies.
mode-pandorabots-needs = pandorabots is not available: my operator has to set the keys of a bot hosted at Pandorabots.

language-en = English
language-ru = Русский
language-auto = Automatic
language-en-names = en english
language-ru-names = ru russian
language-auto-names = auto automatic
language-current = Language: { $language }.
language-set = I'll speak English from now on.
language-freed = I'll answer in the language you write in.
language-unknown = I don't know that language. You can choose: { $choices }.

# The themes of the small talk that /theme offers.
inviting-themes = About the bot, Animals, Big questions, Books and words, Facts, Films, Food and drink, Jokes, Music, Riddles, Space, Word games
theme-current = The theme is “{ $theme }”.
theme-none = We have no theme yet.
theme-set = Let's talk about “{ $theme }”.
theme-shown = Here is what I know about “{ $theme }”.
theme-unknown = I have no such theme. /theme lists the ones I know.

reset-done = Done: I've forgotten our talk and what you told me about yourself.
reset-own = Done: I've forgotten what you told me. The group's history can be reset by an admin.

## When there is no answer to give

admins-only = Only the group's admins can do that.
unknown-command = I don't know that command. /help lists the ones I do.
too-long = That's too long for me: I read up to { $limit } characters at a time.
apology = Sorry, something went wrong on my side. Please try again.
attachment-none = I'm listening. What would you like to ask?
attachment-sticker = I like a good sticker, though words are more my thing. What would you like to ask?
attachment-photo = I can't see pictures, I'm afraid. Could you put it in words?
attachment-voice = I can't listen to recordings, I'm afraid. Could you type it?
attachment-other = I can only read text, I'm afraid. Could you put it in words?

## The terminal

terminal-welcome = Govorun is listening. /help lists the commands; Ctrl+D leaves.
terminal-token = To run in Telegram, get a token from @BotFather and set GOVORUN_TOKEN.
