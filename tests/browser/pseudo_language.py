"""A language for tests, made from the English templates: 40% longer, and with no letter of the English alphabet."""

import mimetypes
import re
from functools import cache

from reverie.text.catalogues import browser_files, key_of
from tools.languages.catalogues import messages_of
from tools.languages.templates import gather

CODE = "uk"
"""It takes the code of a language in another script, so that dates and lists have no English letters either."""
LONGER_BY = 0.4

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ACCENTED = str.maketrans(_PLAIN, "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšťúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖǪŔŠŤÚṼŴẊÝŽ")
_KEPT_OR_WORD = re.compile(r"(?P<kept>\{.*?\}|`.*?`)|[A-Za-z]+")


def pseudo(template):
    """Accent a template's words and stretch them all alike, so that the whole grows by `LONGER_BY`."""
    words = [found[0] for found in _KEPT_OR_WORD.finditer(template) if not found["kept"]]
    length = len(_KEPT_OR_WORD.sub(lambda found: "" if found["kept"] else found[0], template))
    growth = LONGER_BY * length / max(1, sum(map(len, words)))
    owed = 0.0

    def stretched(found):
        nonlocal owed
        if found["kept"]:
            return found[0]
        owed += growth * len(found[0])
        extra = round(owed)
        owed -= extra
        return (found[0] + (found[0].lower() * 3)[:extra]).translate(_ACCENTED)

    return _KEPT_OR_WORD.sub(stretched, template)


@cache
def entries():
    """The whole catalogue, as a browser is sent it."""
    made = {}
    for message in messages_of(gather()[0]):
        if message.pluralizable:
            one, many = message.id
            made[key_of(one, message.context)] = {"one": pseudo(one), "other": pseudo(many)}
        else:
            made[key_of(message.id, message.context)] = pseudo(message.id)
    return made


@cache
def files():
    """The client's text/languages/ folder, with this as the one language besides English."""
    return browser_files({CODE: entries()})


def offer_in(context):
    """Make a server seem to have this language, to one browser."""

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(body=files()[name], content_type=mimetypes.guess_type(name)[0])

    context.route("**/text/languages/*", answer)
