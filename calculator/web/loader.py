"""Templates are indented for their readers. Phones are spared that: it is 8% of a compressed page."""

from django.template import Origin
from django.template.loaders import filesystem


class Unindented(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return "".join(line.lstrip(" ") for line in super().get_contents(origin).splitlines(True))
