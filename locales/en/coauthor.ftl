## The ending, where the pack has no words for it

finish-heading = 🎆 <b>{ $title }</b>
finish-titled = { $grade }: { $title }
finish-quoted = “{ $title }”
finish-catastrophe = Catastrophe
finish-catastrophe-text = By morning there is less of the town than there was. The survivors agree that no festival took place, and that it must never take place again.
finish-flop = Flop
finish-flop-text = The guests leave early, some of them by the door. The committee is left with the bunting, the bills and a great deal of cold punch.
finish-muddle = Muddle
finish-muddle-text = Nothing goes to plan, but since nobody has read the plan, few notice. The town wakes with a headache and a feeling that it may have enjoyed itself.
finish-success = Success
finish-success-text = The lanterns burn till dawn, and about as many guests go home as came. The cults shake hands, count their fingers, and book the same date next year.
finish-triumph = Triumph
finish-triumph-text = The stars come right and stay for the dancing. Something vast turns over beneath the harbour and, for the first time in an aeon, applauds.
finish-project = If one thing is remembered kindly, it is { $project }.
finish-problem = As for { $problem }, it is thought rude to bring that up.

## Names of rewards and complications

told-reward-proposed = 🏆 { $hero } proposes a name for the reward: “{ $name }”.
told-renamed = ✏️ “{ $old }” is now called <b>“{ $new }”</b>.
told-complication = 🌫 The catch with “{ $title }”: <b>{ $name }</b>.
told-complication-unnamed = 🌫 The complication of “{ $title }” has no name of its own now.
sheet-complication = ({ $name })
