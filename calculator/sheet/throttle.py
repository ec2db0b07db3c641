"""What each address has used, counted in the database so that every worker sees one count."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from time import time

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from calculator.models import Allowance
from calculator.sheet import limits
from calculator.sheet.writing import writing


def client_address(request: HttpRequest) -> str:
    """Each proxy appends the address that it heard from. The client wrote whatever is before."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    text: str = hops[max(0, len(hops) - 1 - settings.PROXY_COUNT)]
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text


def spend(request: HttpRequest, what: str, amount: int, most: int, minutes: int) -> bool:
    """Count `amount`, unless that would make more than `most` in this period of `minutes`."""
    now = int(time()) // 60
    last_minute = now - now % minutes + minutes - 1
    address = salted_hmac(what, client_address(request), algorithm="sha256").hexdigest()
    mine = Allowance.objects.filter(address=address, minute=last_minute)
    with writing():
        _, is_new = Allowance.objects.get_or_create(address=address, minute=last_minute)
        if is_new:
            Allowance.objects.filter(minute__lt=now - 1).delete()
        return bool(mine.filter(used__lte=most - amount).update(used=F("used") + amount))


def allow(request: HttpRequest) -> bool:
    """Whether this address may start another sheet now."""
    return spend(request, "sheets", 1, limits.SHEETS_PER_MINUTE, minutes=1)
