# Posts: story without dice, corrections, and the bot's copies.

refused-not_your_post = That is someone else's. Only its author or the Scenarist can put it in the story or take it out.
refused-already_kept = That is in the story already.
refused-dropped_by_scenarist = The Scenarist has taken that out of the story, and only they can put it back.
refused-post_too_long = One post holds up to { $limit } characters, so I have not added this. Tell the rest with /say.
refused-post_messages = One post holds up to { $limit } messages, so I have not added this. Tell the rest with /say.
refused-post_pictures = One post holds up to { $limit } photos, so I have not added this one. Send the rest with /say.
refused-post_styles = One post holds up to { $limit } styled stretches, so I have not added this. Make it plainer, or tell it in two posts.
