"""Reading a chronicle as a person would."""

import re
from html.parser import HTMLParser

from bot.chronicle import export_html


class Page(HTMLParser):
    """The words of a page in reading order, with each die as [face]."""

    def __init__(self, play, language="en", title="The Deep Ones", pictures=None):
        super().__init__()
        self.html = export_html(play.game.id, play.journal, title, language, pictures).decode()
        self.tags, self.links, self._words = set(), [], []
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.add(tag)
        self.links += [attributes[name] for name in ("href", "src") if name in attributes]
        if attributes.get("class", "").startswith("die "):
            self._words.append(f"[{attributes['aria-label']}]")

    def handle_data(self, data):
        if self.cdata_elem != "style":
            self._words.append(data)

    @property
    def rulings(self):
        return re.findall(r'<p class="ruling text">(.*?)</p>', self.html, re.DOTALL)

    def reads(self, *phrases):
        rest = self.text
        for phrase in phrases:
            _, found, rest = rest.partition(phrase)
            assert found, f"{phrase!r} is missing or out of order in: {self.text}"
