# A stage that the bot runs, between its scenes.

lull-heroes = 👉 Take a hero, everyone, and we can begin.
lull-nobody = ⏳ Everyone is away, so I will wait. Send /join when you are back.
lull-1 = 🌙 <b>The programme goes to the printer soon.</b> Play out anything else you like, or /say what happens.
lull-2 = 🌙 <b>The eve has no more troubles for you.</b> There is time to mend a state, gain an edge or /say what happens.
lull-3 = 🌙 <b>That was the last trouble.</b> { $work ->
        [0] There is time for a last deed, or to /say what happens.
       *[other] Any dice that are left can improve a project or work off a problem.
    }
button-done-1 = Done: on to the eve
button-done-2 = Done: on to the festival
button-done-3 = Done: on to the finale
toast-done = Noted. The story moves on when the others are done too, or when the time is up.
told-done = { $hero } is done with this stage.
wait-done = tap Done when you are ready to move on
wait-go-on = going on after the undo
refused-stage_goes_on = This stage is not over yet. See /board for what is left.
refused-organiser_only = Only the game's organiser can do that.
refused-organiser_plays = You have a hero, and the Scenarist sees every secret. To take the chair, /leave your hero first.
refused-organiser_secret = As the organiser you cannot take { $hero }: you would learn a secret that is not yours.
refused-organiser_strikes = The organiser can only take dice away, and only after undoing my verdict.
refused-bot_cannot_read = I am this game's Scenarist, and whispers are lost on me. Tell it in the group with /say.
board-quiet = ⏳ The table has gone quiet, so I am waiting for any hero's move. If you are away, /join brings you back.
scene-hindrance = 🌫 { $own ->
        [0] In everyone's way
       *[other] In the way of { $hero }
    }: “{ $name }” ({ $value })
walk-unused = ✨ On the last step you can add: { $names }
