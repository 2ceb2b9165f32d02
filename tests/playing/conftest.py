from tests.recorded_game import record  # noqa: F401
