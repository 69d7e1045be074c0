## The menu

command-teach = Teach me an answer
command-taught = See, edit or delete taught answers
command-unanswered = See what I could not answer
command-export = Get the taught answers as a sheet
command-stats = How much I am asked, and answer
command-listen = Answer this group's questions unprompted
command-files = The knowledge files that were sent to me
command-privacy = What I keep, and who sees it
command-forget = Erase what I keep about you
command-id = Show your id

## Shared words

more = More
cancel = Cancel
cancelled = Cancelled. Nothing has changed.
nothing-to-cancel = You had nothing under way.
reply-to-this = Reply to this message.
owners-only = Only my owner can do that, in a private chat. If that is you, put your /id into GOVORUN_OWNERS.
not-allowed = Sorry, this bot is private. Its owner can let you in if you give them your /id.
flood = That is more than I can read. I'll skip your messages for a minute.

## Teaching

teach-question = Send me the question. Several wordings can go on separate lines; other people will see only the first.
teach-answer = Now send me the answer to:
teach-title-is-public = Other people will see this as the question's title, so reword it if it holds anything personal. The other wordings are used only for matching.
teach-reword = Reword the question
teach-replaces = What you send replaces all of the wordings above.
teach-done-shared = Learned, for every chat:
teach-done-group = Learned, for this group:
teach-full = I hold at most { $limit } taught answers here. Delete some in /taught, or move them into a sheet with /export.
teach-too-much = An answer can have up to { $wordings } wordings of { $length } characters each. Nothing was saved.
taught-list = Taught answers: { $count }. Page { $page } of { $pages }.
taught-none = Nothing has been taught here yet. Start with /teach.
taught-gone = That answer is no longer here. /taught lists the ones that are.
taught-open = Show or edit
taught-answer = Change the answer
taught-questions = Change the wordings
taught-delete = Delete
taught-deleted = Deleted:
taught-same-as = The same answer as “{ $question }”.
taught-orphan = These wordings are not in use: the question “{ $question }” is gone.
export-question = Question
export-answer = Answer
export-done = Wordings: { $count }. You can edit this sheet and use it as a knowledge file.

## What was missed

unanswered-none = There are no unanswered questions.
unanswered-times =
    { $count ->
        [one] Asked once:
       *[other] Asked { $count } times:
    }
unanswered-proposal = Proposal: { $count } of them then chose “{ $question }”.
unanswered-approve = Approve the proposal
unanswered-teach = Teach an answer
unanswered-attach = Attach to an existing answer
unanswered-dismiss = Dismiss
unanswered-dismissed = Dismissed.
unanswered-gone = Those questions are no longer on the list. /unanswered shows the ones that are.
unanswered-which = Which question's answer should they get? Choose one, or reply with a few words to search.
unanswered-search = I found no such question. Reply with a few words from it.

## Files

file-kind = I can learn from a sheet (CSV, TSV, XLSX, XLS, ODS), an AIML file or a YAML file.
file-too-large = I take files of up to { $each } MB, and at most { $files } of them and { $total } MB in all. /files can remove some.
file-ambiguous = I have several files named { $name }, so I cannot tell which this one replaces. Rename one of them on the server, or send this under a new name.
file-broken = I'm keeping the knowledge I have, because of these errors:
file-summary = Here is what { $name } would change.
file-added-questions = New questions: { $count }
file-changed-questions = Changed answers: { $count }
file-removed-questions = Removed questions: { $count }
file-confirm = Use this file
file-live = { $name } is in use now.
file-gone = That file is no longer waiting. Please send it again.
file-remove = Remove { $name }
file-removed = { $name } is removed. Here is its copy.
files-list = These files were sent to me. One with the same name replaces the earlier.
files-none = No file has been sent to me. Send a sheet or an AIML file here, and I'll show what it would change.
upload-failed = I could not download that file. Please send it again.

## Listening

listen-groups-only = That is for groups. Here I answer every message anyway.
listen-on-words = on yes
listen-off-words = off no
listen-is-on = I'm listening: when I'm very sure of a question, I'll answer it unprompted.
listen-is-off = I'm not listening: I speak only when spoken to.
listen-turn-on = Start listening
listen-turn-off = Stop listening
listen-deaf = But Telegram's privacy mode keeps your messages from me. Make me an admin here, or have my owner turn it off with /setprivacy in @BotFather and add me again.

## Statistics

stats-period =
    { $days ->
        [one] Today
       *[other] Last { $days } days
    }
stats-line =
    { $label }: { $messages ->
        [one] 1 message
       *[other] { $messages } messages
    }, { $share }% answered
stats-questions = Top questions
stats-themes = Top themes

## Privacy

privacy-kept =
    What I keep, on my owner's server:
    • Our last { $turns } exchanges, until { $idle } days after the last one.
    • What you tell me to remember, such as your name or place, and the chat's settings, until you erase them.
    • Questions that I could not answer, for { $unanswered } days. My owner sees them, and so do the admins of the group where they were asked, without who asked. They may teach me an answer from them.
    • Counts of messages, with none of your words, for { $counts } days.
    I do not keep group messages that are not addressed to me.
privacy-services = Telegram carries all that we say. Other services see a text only in these cases:
privacy-translation = my answers, when they are translated
privacy-pandorabots = your messages, in the pandorabots mode
privacy-forget = /forget erases what I keep about you, in every chat.
forget-done = Done: I have erased what I kept about you.
id-person = Your id: { $id }
id-group = This group's id: { $id }
