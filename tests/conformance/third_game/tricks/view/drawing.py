from rich.text import Text

HELP = (("play S7", "put a card in the trick"),)
LEGEND = "A card is S and its number."
painted = Text


def heading(scene):
    return "", Text("most tricks wins")


def board(scene, width, height):
    hand = () if scene.seat is None else scene.table["hands"][scene.seat]["cards"]
    return [Text(f"Played: {' '.join(scene.table['played'])}"), Text(f"Your hand: {' '.join(hand)}")]


def panel(scene):
    return Text(", ".join(f"{name} {score}" for name, score in zip(scene.names, scene.scores, strict=True)))


sheet = panel


def guidance(scene, previews):
    return "Now `play CARD`"


def moves(scene, previews):
    return Text(", ".join(preview["move"] for preview in previews))


def look(scene, subject):
    raise ValueError("there is nothing more to see")


def is_interval(scene):
    return False


def is_fleeting(scene, event):
    return False


def sentence(scene, event):
    return event["text"]
