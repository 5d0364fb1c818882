"""What the host chose."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    lan: bool = False
    rate_limit: bool = True
    password: str | None = None
    trusted_proxies: str = ""


class CannotStart(Exception):
    """The text is one sentence for the host."""
