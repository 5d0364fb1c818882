"""What the host chose."""

from dataclasses import dataclass

from .limits import ART_STORAGE_MIB


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    lan: bool = False
    rate_limit: bool = True
    password: str | None = None
    trusted_proxies: str = ""
    art_storage_mib: int = ART_STORAGE_MIB


class CannotStart(Exception):
    """The text is one sentence for the host."""
