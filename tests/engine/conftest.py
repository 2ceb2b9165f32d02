from tests.recorded_game import record, root_deck  # noqa: F401
