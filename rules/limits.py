"""Every bound that the game states and enforces."""

DICE = 60
HEROES = 8
NAME = 200
# One message.
NARRATION = 4096
# One post, which may be several messages.
POST = 40_000
POST_MESSAGES = 40
POST_PICTURES = 20
POST_STYLES = 1000
# Not written by people: a language, a pack's digest, a seed or a photo's id.
KEY = 512
# The largest id that JSON carries exactly.
ID = 2**53

# A sheet must fit on one keyboard and in one message.
TALENTS = 20
RESOURCES = 10
STRENGTH = 20
POINTS = 20
ABOUT = 1000

DIFFICULTY = 60
FIASCO_LIMIT = 20
LEVEL = 20
VALUE = 99
RATING = 5

# These keep the snapshot small and every list within a keyboard's 100 buttons.
HEROES_EVER = 24
STATES = 12
MODIFIERS = 40
PROJECTS = 30
OPEN_SCENES = 30
PREPARED = 30

FILE_BYTES = 1024 * 1024
PACK_HEROES = 100
PACK_PROJECTS = 500
PACK_TROUBLES = 500
PACK_DEPTH = 20

PACK_CHARACTERS = 100
# A story part, with the sentences that are added to it, must fit in one message.
STORY_PART = 2000
SENTENCE = 600
WORSENINGS = 20
# The states or hindrances that a pack suggests in one place.
SUGGESTIONS = 6
# The automatic Scenarist's lines of one kind.
LINES = 100
CAST = 60
