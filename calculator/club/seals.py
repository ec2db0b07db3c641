"""How a club can open its sheets although the database holds no link.

Each key of a sheet is stored under a one-time pad, made from the club's key of the same kind. So
the club's watching link opens its sheets only for watching, and a sheet's link says nothing of
the club's.
"""

from calculator.club.models import ClubSheet
from calculator.sheet import keys
from calculator.sheet.keys import Links


def _padded(key: str, club_key: str, locator: str) -> str:
    """Padding twice gives the key back."""
    if not (key and club_key):
        return ""
    pad = keys.digest(f"seal {club_key} {locator}")
    return f"{int(key, 16) ^ int(pad, 16):0{keys.LENGTH}x}"


def seal(sheet: ClubSheet, links: Links, club: Links) -> None:
    sheet.sealed_writing = _padded(links.writing, club.writing, links.locator)
    sheet.sealed_watching = _padded(links.watching, club.watching, links.locator)


def unseal(sheet: ClubSheet, club: Links) -> Links | None:
    """None if the sheet was deleted, or its links have been replaced."""
    if sheet.log is None:
        return None
    locator = sheet.log.locator
    links = Links(
        _padded(sheet.sealed_writing, club.writing, locator),
        _padded(sheet.sealed_watching, club.watching, locator),
    )
    return links if links.locator == locator else None
