"""Templates are indented for their readers. Sent to a phone, that would add 8% to a page."""

from django.template import Origin
from django.template.loaders import filesystem


class Unindented(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return "".join(line.lstrip(" ") for line in super().get_contents(origin).splitlines(True))
