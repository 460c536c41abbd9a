"""The bounds of a pack's story parts and of the cast."""

PACK_CHARACTERS = 100
# A story part, with the sentences that are added to it, must fit in one message.
STORY_PART = 2000
SENTENCE = 600
WORSENINGS = 20
# The states or hindrances that a pack suggests in one place.
SUGGESTIONS = 6
CAST = 60
