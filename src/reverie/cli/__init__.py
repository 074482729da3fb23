"""The `reverie` command."""


def main() -> None:
    # Imported here because worker processes re-import the launching script, and have no use for the commands.
    from reverie.cli.app import build_app
    from reverie.terminal.streams import tolerate_any_text

    tolerate_any_text()
    build_app()(prog_name="reverie")
