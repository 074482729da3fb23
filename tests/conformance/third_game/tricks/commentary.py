from reverie.contracts.commentary import Commentary
from reverie.text import phrase, verbatim


class TricksCommentary(Commentary):
    def in_words(self, view, plan, public=False):
        return verbatim(str(plan[0]))

    def reason(self, view, plan):
        return phrase("It takes the most tricks.")


COMMENTARY = TricksCommentary()
