## redhook odds

odds-cli-help-dice = The pool: 0 to { $most } dice.
odds-cli-help-difficulty = Successes needed.
odds-cli-help-effort = Always reroll with a special effort.
odds-cli-help-secret = Add the secret's three dice.
odds-cli-help-fiasco = The house rule: a net of 0 or less, or no 5 or 6 rolled.
odds-cli-help-json = Print JSON, with chances from 0 to 1.
odds-cli-bad-dice = The number of dice must be a whole number from { $lowest } to { $highest }.
odds-cli-bad-difficulty = The difficulty must be a whole number from { $lowest } to { $highest }.
odds-cli-roll = { $dice } { $dice ->
        [one] die
       *[other] dice
    } against difficulty { $difficulty }
odds-cli-roll-with-effort = { odds-cli-roll }, with a special effort
odds-cli-success = Success: { $chance }
odds-cli-fiasco = Fiasco: { $chance }
odds-cli-exposure = Secret exposed: { $chance }
odds-cli-nets = The chance of each net:
odds-cli-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
