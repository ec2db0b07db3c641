"""The format of `dumpdata`. Django writes it in the locale's encoding, which may lack Chinese."""

from django.core.serializers import json
from django.core.serializers.json import Deserializer

__all__ = ["Deserializer", "Serializer"]


class Serializer(json.Serializer):
    def start_serialization(self) -> None:
        self.options["ensure_ascii"] = True
        super().start_serialization()
