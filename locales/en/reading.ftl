## Where a fault is

reading-at-line = Line { $line }. { $cause }
reading-at-path = Line { $line } ({ $path }). { $cause }

## Any file

reading-empty = There is nothing here to read.
reading-file-too-big = The file is over the limit of { $megabytes } MB.
reading-not-text = This is not a plain text file. Save a sheet as .txt, or a pack as .yaml or .json.
reading-encoding = The text is damaged or in an unknown encoding. Save it as UTF-8.
reading-bad-character = There is a damaged or unprintable character here ({ $code }). Retype the line.
reading-too-long = “{ $text }” is too long: { $length } characters, and the limit is { $limit }.
reading-too-many = Too many { $what ->
        [talents] talents
        [resources] resources
        [heroes] heroes
        [projects] projects
        [characters] characters
        [ties] ties
        [worsens] turns for the worse
        [states] states
        [exposed_states] states
        [hindrances] hindrances
        [lines] lines of one kind
       *[troubles] troubles
    }: the limit is { $limit }.
reading-not-whole = “{ $text }”: a whole number from { $lowest } to { $highest } is needed, in digits.
reading-out-of-range = “{ $text }”: the number must be from { $lowest } to { $highest }.
reading-repeated-name = “{ $text }” is already on line { $first }. Rename or remove one of the two.
reading-no-talents = A hero needs at least one talent. On a sheet it looks like “Talents: juggling 2, tact 1”.

## Sheets

reading-sheet-too-long = This is too long for one hero's sheet: the limit is { $limit } characters.
reading-no-name = The hero has no name. Add a line such as “Name: Ada Marsh”.
reading-unknown-label = “{ $text }” looks like a label, but a sheet has only Name, Talents, Resources, Weakness, Secret and About. If the colon belongs to a name or a text, put all of that in quotes.
reading-misspelt-label = There is no label “{ $text }”. Did you mean “{ $suggestion }”?
reading-repeated-label = “{ $text }” repeats the part begun on line { $first }. A sheet holds one hero, and each part once.
reading-label-inside = The label “{ $text }” is in the middle of a line. Start a new line with it, or put the whole text in quotes if it is not a label.
reading-label-or-text = In “{ $text }”, is “{ $label }” a label? If so, write a colon and its text after it. If not, put it in quotes.
reading-stray-line = It is not clear where “{ $text }” belongs. Move it to its own part of the sheet, or remove it.
reading-no-number = “{ $text }” needs a number at its end, as in “juggling 2”. If a name has a comma in it, put the name in quotes.
reading-number-alone = “{ $text }” is a number with no name. Write the name first, as in “juggling 2”.
reading-one-or-two = Is “{ $text }” one item or several? Part them with a comma and a space, or put the one name in quotes.
reading-name-or-number = In “{ $text }”, is the number a part of the name? Write the rating after a space, as in “juggling 2”.

## Packs

reading-syntax = The YAML or JSON breaks at “{ $text }”. Check the indentation, colons, commas and quotes here and on the line above.
reading-tab = “{ $text }” is indented with a tab. YAML allows only spaces.
reading-colon = “{ $text }” has an unexpected colon. Put a text with a colon in "double quotes", and check the indentation here and on the line above.
reading-unclosed = A quote or a bracket in “{ $text }” is not closed, or a comma after it is missing.
reading-unquoted-placeholder = YAML stumbles on the braces of { $text } here. Put the whole text in "double quotes".
reading-comment = Everything from the # after “{ $text }” would be lost as a comment. Put the text in "double quotes", or add a space after the # if it is a comment.
reading-comma = “{ $text }” has no value of its own. Put a text with a comma in "double quotes", and a space after each key's colon.
reading-tag = “{ $text }” is a YAML tag, which a pack may not have. Put a text that begins with ! in "double quotes".
reading-unknown-alias = The alias *{ $text } refers to nothing complete above it. Put a text that begins with * in "double quotes".
reading-runaway = With its aliases written out, the file holds far more than any pack can. Remove the repeats.
reading-too-deep = The nesting is too deep: the limit is { $limit } levels.
reading-second-document = A second YAML document begins here. A file holds one pack: remove the --- above.
reading-newer-format = This pack is of format { $found }, and this version of the bot reads format { $known }.
reading-wrong-shape = { $expected ->
        [list] A list is needed here, each entry beginning with “- ”.
        [mapping] Keys with values are needed here, each written as “key: value”.
        [number] A number is needed here.
       *[text] A text is needed here. If it has brackets or a colon, put it in "double quotes".
    }
reading-unknown-key = The key “{ $text }” does not belong here. These do: { $known }.
reading-misspelt-key = There is no key “{ $text }”. Did you mean “{ $suggestion }”?
reading-repeated-key = The key “{ $text }” is already on line { $first }. If a new entry begins here, it needs “- ” in front.
reading-missing-key = The key “{ $key }” is missing.
reading-blank = The value is missing.
reading-misspelt-hero = This pack has no hero called “{ $text }”. Did you mean “{ $suggestion }”?
reading-tie-to-self = “{ $text }” is this very hero. A tie names another one.
reading-repeated-tie = These two heroes already have a tie, on line { $first }. Write each pair once, under either hero.
reading-no-placeholder = “{ $text }” needs { $placeholder } where the title goes.
reading-stray-placeholder = Nothing would be put in place of { $text } here. An ending's “project” takes {"{"}project{"}"}, and its “problem” takes {"{"}problem{"}"}.
reading-line-placeholder = Nothing would be put in place of { $text } here. A line under “{ $kind }” { $allowed ->
        [none] takes nothing in braces.
       *[other] may hold only { $allowed }, written just so.
    }

## redhook check

reading-no-file = There is no file { $file }.
reading-folder = { $file } is a folder. Name a sheet or a pack.
reading-cannot-open = { $file } cannot be read: { $reason }.
reading-pack = Pack: { $title }
reading-heroes = Heroes: { $count }
reading-projects = Projects: { $count }
reading-troubles = Troubles: { $count }
reading-characters = Characters: { $count }
reading-lines = Lines for the automatic Scenarist: { $count }
reading-story-parts = Story parts: { $parts }
reading-project = { $title }: difficulty { $difficulty }
reading-trouble = { $title }: stage { $stage }, difficulty { $difficulty }, fiasco limit { $limit }
reading-help-file = A hero sheet, or a pack in YAML or JSON.
reading-help-json = Print what was understood as JSON.
