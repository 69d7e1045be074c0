## The ripple mode, and answers from triples

command-mood = How you seem to me
mood-now = You seem { $feeling ->
        [happy] happy
        [surprised] surprised
        [sad] sad
        [angry] angry
        [afraid] worried
        [disgusted] put off
       *[neutral] calm
    } to me, though I only go by your words.
mood-point = Pleasure { $pleasure }, arousal { $arousal }, dominance { $dominance }.
mood-appraisal = Evaluation { $evaluation }, certainty { $certainty }.
mood-friendliness = Friendliness: { $percent }%.
mood-idle = I follow your mood only in the ripple mode: /mode ripple

ripple-sympathy = I'm sorry, that sounds hard.
# The small talk's theme whose answers are given as they are, whatever else would suit.
ripple-crisis-theme = Crisis

triples-more = …and { $count } more.
