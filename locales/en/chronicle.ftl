## The cover

chronicle-name = The Red Hook Festival
chronicle-name-top = The Red Hook
chronicle-name-bottom = Festival
chronicle-place = Brooklyn · New York
chronicle-presents = by leave of the stars, and without that of the police, presents
chronicle-billing = A calamity in three stages, with dice
chronicle-scenarist = Scenarist:
chronicle-bot = the bot
chronicle-organiser = Organiser:
chronicle-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
chronicle-decimal-mark = .
chronicle-running-playing = Now playing · stage { $stage } of 3
chronicle-running-finale = Now playing · the finale

## The programme

chronicle-programme = Programme
chronicle-programme-over = For the amazement of the public
chronicle-no-projects = No attraction has been announced.
chronicle-presented-by = presented by { $hero }
chronicle-improved = second edition
chronicle-complication = the catch: { $name }
chronicle-problems = The management regrets
chronicle-modifiers = Advantages and hindrances
chronicle-score = Score
chronicle-score-so-far = So far
chronicle-score-sum = { $projects ->
        [0] There are no projects
        [one] The project earns a point
       *[other] The projects earn { $projects } points
    }{ $advantages ->
        [0] {""}
       *[other] , success with the crowd adds { $advantages }
    }{ $complications ->
        [0] {""}
       *[other] , complications take away { $complications }
    }{ $problems ->
        [0] {""}
       *[other] , problems cost { $problems }
    }.

## The heroes

chronicle-heroes = The heroes
chronicle-heroes-over = In order of appearance
chronicle-no-heroes = The parts have not been cast.
chronicle-played-by = played by { $players }
chronicle-resources = Still in hand
chronicle-weakness = Weakness
chronicle-states = States
chronicle-experience = Experience
chronicle-secret = Secret
chronicle-secret-kept = still safe
chronicle-exposed = Secret exposed

## The story

chronicle-stage-over = { $stage ->
        [1] Stage the first
        [2] Stage the second
       *[3] Stage the third
    }
chronicle-stage-name = { $stage ->
        [1] Preparation
        [2] The eve
       *[3] The festival
    }
chronicle-no-scenes = All is suspiciously quiet.
chronicle-scene = Scene { $number }
chronicle-scene-resumed = Back to scene { $number }
chronicle-kind-task = task
chronicle-kind-project = project
chronicle-kind-trouble = trouble
chronicle-kind-improve = improving a project
chronicle-kind-work-off = putting a problem right
chronicle-kind-heal = healing
chronicle-kind-edge = gaining an edge
chronicle-kind-ease = easing a hindrance
chronicle-difficulty = difficulty { $difficulty }
chronicle-helps = helps { $hero }
chronicle-wordless = lets the dice speak
chronicle-onlooker = { $name }, from the stalls
chronicle-term-weakness = weakness
chronicle-term-help = help
chronicle-secret-dice = secret
chronicle-typed = real dice
chronicle-fewer-dice = { $dice } of them thrown
chronicle-no-dice = not a single die
chronicle-not-rolled = The dice are not yet cast.
chronicle-deed-cancelled = Called off: nothing comes of it.
chronicle-fiasco-costs = A fiasco, which counts as −{ $cost }
chronicle-fiasco-free = A fiasco, which counts as 0
chronicle-counts-nothing = No fiasco, so it counts as 0
chronicle-effort-fatigue = A special effort, at the cost of Fatigue:
chronicle-effort-experience = A special effort, at the cost of experience:
chronicle-passed = { $count ->
        [one] Stays out of it:
       *[other] Stay out of it:
    }
chronicle-silent = { $count ->
        [one] Misses the moment:
       *[other] Miss the moment:
    }
chronicle-forestalled = { $count ->
        [one] Gets no chance to act:
       *[other] Get no chance to act:
    }
chronicle-claimed = claimed from another project
chronicle-scene-withdrawn = Withdrawn
chronicle-picture = A picture from the chat
chronicle-picture-hidden = Tap, if you dare
chronicle-picture-unfetched = A picture belongs here, but Telegram would not hand it over. Look for it in the chat.
chronicle-picture-no-room = A picture belongs here, but the chronicle has no room for it. Look for it in the chat.
chronicle-scene-open = To be continued
chronicle-scene-cancelled = Called off
chronicle-end-success = Success
chronicle-end-failure = Failure
chronicle-end-fiasco = Fiasco
chronicle-end-entered = On the programme
chronicle-end-improved = Better than before
chronicle-end-worse = Worse than before
chronicle-end-worked-off = Put right
chronicle-end-eased = Partly put right
chronicle-end-no-better = No better for it
chronicle-end-solved = Solved
chronicle-end-scraped = Solved, barely
chronicle-end-failed = Failed
chronicle-end-gave-up = The heroes give up
chronicle-end-another-round = Not over yet
chronicle-sum-fiasco = { $hero }, a fiasco
chronicle-sum-total = In all
chronicle-sum-needed = Needed
chronicle-sum-difficulty = Difficulty
chronicle-sum-project = To the project
chronicle-sum-round = Round { $round }
chronicle-sum-earlier = From before
chronicle-sum-progress = Progress
chronicle-sum-ahead = Progress (where { $due ->
        [1] one
       *[other] { $due }
    } would do)
chronicle-sum-floor = The minus is forgiven
chronicle-sum-of = { $done } of { $due }
chronicle-sum-fiascos = Fiascos (room for { $limit ->
        [0] none
       *[other] { $limit }
    })

## The finale

chronicle-finale = Finale
chronicle-finale-over = How it all ends
chronicle-epilogue = Epilogue: { $hero }
chronicle-last-word = The Scenarist’s last word
chronicle-curtain = Curtain
chronicle-no-curtain = Kindly keep your seats

## Luck

chronicle-luck = Luck
chronicle-luck-over = Were the stars right?
chronicle-luck-how = A fair die is worth one sixth of a success on average. Each line shows how far a hero runs ahead of that, or behind it, throw by throw. At any point, fair dice are inside the shaded band about 19 times in 20.
chronicle-luck-efforts = A ring marks a special effort. A rerolled die counts as two, the one that missed and the new one, so an effort buys no luck. Undone and cancelled rolls are left out.
chronicle-luck-typed = Real dice count as they were typed.
chronicle-dice = { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
chronicle-luck-summary = { chronicle-dice }: { $net }, where { $expected } is expected
chronicle-luck-blessed = the stars are right
chronicle-luck-lucky = something down there likes them
chronicle-luck-even = the cosmos is indifferent
chronicle-luck-unlucky = the omens are poor
chronicle-luck-cursed = decidedly cursed

## The small print

chronicle-seed-hash = The hash of the dice’s seed, published before the first roll:
chronicle-seed = The seed, revealed at the finale:
chronicle-seed-check = To check the bot’s dice, get the file from /export json and give it to redhook verify.
chronicle-seed-later = The seed itself stays sealed until the finale.
chronicle-small-print = Patrons are asked not to feed anything that comes out of the harbour.

## redhook verify

cli-help-verify = Check the dice of a finished game against its seed.
verify-help-file = The file that /export json sent.
verify-no-export = { $file } is not a Red Hook export. Get one by sending /export json in the game’s chat.
verify-html = { $file } is a web page, such as the chronicle. The dice are checked in the file that /export json sends.
verify-too-big = { $file } is over { $limit } MB, which no export is.
verify-broken = { $file } is cut short or has been edited: its JSON breaks at line { $line }, column { $column }. Use the file just as the bot sent it.
verify-repeated = { $file } has been edited: “{ $field }” is given twice in one place.
verify-newer = { $file } is an export of format { $found }, and this release reads format { $known }. Upgrade Red Hook.
verify-running = { $file } is from a game that is still running, so it has no seed yet. Export again once the finale has begun.
verify-lacks = { $file } cannot be checked: it has no “{ $field }”.
verify-bad-field = { $file } cannot be checked: { $path } is incomplete or holds the wrong kind of value.
verify-bad-entry = { $file } fails the check: { $part ->
        [rolls] roll
       *[other] throw
    } { $number } of “{ $part }” is incomplete or holds the wrong kind of value ({ $path }).
verify-failed = The dice fail the check.
verify-more = { $count ->
        [one] There is { $count } more fault.
       *[other] There are { $count } more faults.
    }
verify-at-rolls = Roll { $number } of “rolls” ({ $hero }, their roll { $roll }): { $what }
verify-at-dice-log = Throw { $number } of “dice_log” ({ $hero }, their roll { $roll }): { $what }
verify-fault-seed = The seed does not match its hash.
verify-fault-count = Throws in “dice_log”: { $found }, but the game had { $due }.
verify-fault-rolls-made = Rolls by { $hero } in “dice_log”: { $found }, but the game had { $due }.
verify-fault-sequence = it is numbered { $found }, so a throw is missing, added or moved.
verify-fault-hero = the name is not that of the hero whose dice these are.
verify-fault-faces = the file has { $given }, but the seed gives { $due }.
verify-fault-typed-faces = the file has { $given }, but “dice_log” says that { $due } was typed.
verify-fault-not-typed = it is marked as typed, but the table was not playing with real dice.
verify-fault-no-such-face = a die has no such face.
verify-fault-places = these are not the dice that the rules would throw; one is missing, added or moved.
verify-fault-out-of-turn = it does not follow from the hero’s earlier throws.
verify-fault-marks = it is not marked as typed or cancelled in the same way as the rest of its roll.
verify-fault-extra = “dice_log” has no such standing roll.
verify-fault-order = by “dice_log”, roll { $roll } of { $hero } belongs here.
verify-fault-net = the net is given as { $given }, but the faces make { $due }.
verify-fault-effort = it disagrees with “dice_log” on whether there was a special effort.
verify-fault-missing = this roll stands, but is missing from “rolls”.
verify-passed = The seed matches its hash. { $dice ->
        [0] The bot drew no dice.
        [one] The { $dice } die that the bot drew follows from it.
       *[other] All { $dice } dice that the bot drew follow from it.
    } Standing rolls: { $rolls }.
verify-taken-back = Of those dice, undone: { $undone }; in cancelled actions: { $cancelled }.
verify-cuts = Corrections that dropped dice from a roll: { $count }.
verify-typed = Not checked: { $dice ->
        [one] { $dice } real die
       *[other] { $dice } real dice
    } typed in by players ({ $whose }).
verify-compare = Compare this hash with the one posted when the game began: { $hash }
