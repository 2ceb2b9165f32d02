"""How fast a page may send: a burst of messages, and then a steady few a second."""

import time


class MessageAllowance:
    BURST, A_SECOND = 30, 10

    def __init__(self) -> None:
        self._left, self._counted = float(self.BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._counted = min(self.BURST, self._left + (now - self._counted) * self.A_SECOND), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
