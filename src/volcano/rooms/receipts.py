"""The first answer to each recent message, so that a resend acts once."""

from collections.abc import Iterable

from msgspec.structs import replace

from volcano.rooms.refusal import Refusal
from volcano.rooms.table.model import Table

KEPT_PER_DEVICE = 16
KEPT_WITH_TABLE = 32
RECALLED_ON_LOAD = 2000
_SENDER = 12
# Before the receipt that is stored with an action that followed a hint, or that was chosen with
# the game's `aids` pointing the way.
HINTED, GUIDED = "?", "~"


def receipt_for(key: str, message_id: str) -> str:
    return f"{key[:_SENDER]}:{message_id}"


def is_unaided_by(receipt: str | None, key: str | None) -> bool:
    return receipt is not None and key is not None and receipt.startswith(key[:_SENDER])


def stamped(table: Table, receipt: str | None) -> Table:
    """An edit's receipt is stored in the table, as an action's is with its entry."""
    if receipt is None:
        return table
    return replace(table, receipts=(*table.receipts, receipt)[-KEPT_WITH_TABLE:])


class Receipts:
    """Kept by sender, so that a busy table cannot push out those of a sleeping phone."""

    __slots__ = ("_by_sender",)

    def __init__(self, carried_out: Iterable[str] = ()) -> None:
        self._by_sender: dict[str, dict[str, Refusal | None]] = {}
        for receipt in carried_out:
            self.keep(receipt.removeprefix(HINTED).removeprefix(GUIDED))

    def keep(self, receipt: str, refusal: Refusal | None = None) -> None:
        answers = self._by_sender.setdefault(receipt[:_SENDER], {})
        answers[receipt] = refusal and refusal.afresh()
        if len(answers) > KEPT_PER_DEVICE:
            del answers[next(iter(answers))]

    def is_repeat(self, receipt: str, table: Table) -> bool:
        """Whether the message has been carried out. If it was refused, it is refused again."""
        answers = self._by_sender.get(receipt[:_SENDER])
        if answers is None or receipt not in answers:
            return receipt in table.receipts
        if (refusal := answers[receipt]) is not None:
            raise refusal.afresh()
        return True

    def forget_strangers(self, table: Table) -> None:
        for sender in self._by_sender.keys() - {person.key[:_SENDER] for person in table.people}:
            del self._by_sender[sender]
