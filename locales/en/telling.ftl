## What typed words may be for

button-use-cue = 📖 Tell it: { $heading }
button-use-complication = 🌫 The catch with “{ $about }”
button-use-ending = 🎆 My own ending (the game goes on)
button-use-last-word = 🏁 My last word (ends the game)

## How troubles and the game end

told-out-of-time = Time runs out before the heroes can put it right.
chronicle-end-out-of-time = Time runs out
naming-meanwhile = Until it has a name of its own, the advantage is called “{ $name }”.
told-advantage-renamed = ✏️ The advantage “{ $old }” is now called <b>“{ $new }”</b>.
told-hindrance-renamed = ✏️ The hindrance “{ $old }” is now called <b>“{ $new }”</b>.
finish-retold = <i>The Scenarist tells this ending in a post of their own.</i>
finale-uncounted = <i>Only the projects' own advantages count towards it.</i>
finale-scale = <i>At a table like yours, the next ending up starts at { $score }.</i>
