"""Has the bots play one game."""

from reverie.bots.own import BotFault
from reverie.core import IllegalMove, State
from reverie.core.errors import quoted
from reverie.lab.checks import RunFailure
from reverie.lab.schedule import ScheduledGame, Setting


def final_state(setting: Setting, scheduled: ScheduledGame) -> State:
    """Play a game to its end. A bot that fails raises RunFailure, which says where."""
    state = setting.game.new(seed=scheduled.seed)
    seated = [setting.entrants[index] for index in scheduled.seating]
    bots = {}
    while (seat := state.to_move) is not None:
        legal = state.legal_moves()
        move: object = legal[0]
        try:
            # Our bots keep nothing between moves, so a forced one needs no view.
            if len(legal) > 1 or not seated[seat].is_ours:
                if seat not in bots:
                    bots[seat] = seated[seat].make(scheduled.bot_seeds[seat])
                move = bots[seat](state.view(seat))
        except (Exception, SystemExit) as error:
            raise _bot_failure(seated[seat].label, str(BotFault.raised(error)), state, scheduled) from error
        try:
            state.play(move)
        except IllegalMove as error:
            fault = f"chose {quoted(move)}, which is not legal: {error}"
            raise _bot_failure(seated[seat].label, fault, state, scheduled) from None
    return state


def _bot_failure(label: str, fault: str, state: State, scheduled: ScheduledGame) -> RunFailure:
    where = f"game {scheduled.number}, seat {state.to_move}, move {state.move_count}, deal seed {scheduled.seed}"
    return RunFailure(f"bot {label} {fault} [{where}]")
