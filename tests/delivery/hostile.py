"""The dearest things that a client can send, for the tests and for the benchmark of stalls."""

STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler")


def nested(word, depth):
    for level in range(depth):
        word = {"type": STYLES[level % len(STYLES)], "text": word}
    return word


def rich(words=1, depth=5, word="tide "):
    return [{"type": "paragraph", "text": [nested(word, depth) for _ in range(words)]}]


def entities(count, length=2):
    return [{"type": STYLES[n % len(STYLES)], "offset": n * length, "length": length} for n in range(count)]


def long_names(heroes=100):
    """A pack whose heroes have names of a hundred words."""
    sheets = (
        f"- name: {n:02}{' a' * 98}\n  talents: [{{name: rowing, strength: 2}}]\n" for n in range(heroes)
    )
    return f"title: Names\nheroes:\n{''.join(sheets)}".encode()


def aliases(title, ideas=450):
    """A small file that is large once its aliases are written out."""
    first = f'- &a {{title: Idea, difficulty: 2, about: "{"🦑" * 1000}"}}\n'
    rest = "".join(f"- {{<<: *a, title: Idea {n}}}\n" for n in range(ideas))
    return f"title: {title}\nprojects:\n{first}{rest}".encode()
