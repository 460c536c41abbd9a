## Doubts and limits in reading

reading-too-slow = The file takes too long to read, so I have stopped. Send it again, or make it smaller.
reading-too-heavy = The file takes too much memory to read, so I have stopped. Make it smaller.
reading-like-a-secret = “{ $text }” looks like a secret, but stands where everyone would see it. Move it to a line that begins with “Secret:”. If it is no secret, put that part's whole text in quotes.
reading-spoiler = “{ $text }” is under a spoiler, but stands where everyone would see it. Move it to a line that begins with “Secret:”, or remove the spoiler.
reading-whose-line = It is not clear whether everyone may see “{ $text }”. If not, begin the line with “Secret:”. If so, join it to the line above.
reading-too-many-lines = This is too long for one hero's sheet: the limit is { $limit } lines.
reading-directives = There are too many lines that begin with %TAG or %YAML. A pack needs none: remove them.

## Seats

refused-hero_held = { $hero } is waiting for the player who wrote this hero. Take another with /join.
