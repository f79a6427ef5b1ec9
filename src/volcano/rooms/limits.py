"""The limits that rooms and their host keep. Each is stated in docs/hosts/server.md."""

from dataclasses import dataclass

MESSAGE_BYTES = 64 * 1024
# Room for the longest log that can be replayed.
RECORD_BYTES = 1024 * 1024
SOCKETS_PER_DEVICE = 8


@dataclass(frozen=True)
class Limits:
    messages_per_second: int = 100
    remarks_per_minute: int = 120
    wrong_codes_per_minute: int = 60
    new_tables_per_hour: int = 300
    uploads_per_minute: int = 60
    trials_per_hour: int = 1200
    sockets_per_address: int = 200
    watchers_per_table: int = 50
    sockets: int = 20_000
    open_tables: int = 10_000
