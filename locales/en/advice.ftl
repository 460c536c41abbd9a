## Suggestions for a Scenarist

button-advice = 💡 Suggest a move
advice = 💡 My suggestions, the most pressing first. A tap makes the move.
advice-none = 💡 I have nothing to suggest just now.
advice-difficulty = 🎯 Difficulty { $difficulty }: { $scene }
advice-verdict = ⚖️ Announce: { $scene }
advice-hopeless = 🏳 End the trouble: { $scene }
advice-round = 🔁 A new round: { $scene }
advice-cancel = ✖️ Cancel: { $scene }
advice-trouble = ⚡ Unleash: { $title }
advice-rating = 🕳 Rating { $rating }: { $title }
advice-award = 🏅 Award { $value }: { $title }
advice-state = 🔦 { $hero }: { $name }
advice-lift = ↩️ Take back the state: { $hero }
advice-waive = Leave things as they are
advice-approve = 🎭 Approve: { $hero }
advice-send-back = 🎭 Send back: { $hero }
advice-narrate = 📣 Tell the table
advice-stage = ⏭ { $stage }
advice-finale = 🏁 Begin the finale
advice-finale-note = I tell the ending and ask for epilogues. This cannot be undone.
advice-end = 🎪 End the game
toast-advice-taken = Done.
toast-advice-over = The game has moved on, so I have not done that. Here is what I suggest now.
desk-trouble-fitted =
    <i>Fitted to { $heroes ->
        [one] one hero
       *[other] { $heroes } heroes
    }. The pack's own difficulty is { $difficulty }.</i>
