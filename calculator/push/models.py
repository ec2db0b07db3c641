from django.db import models


class Topic(models.Model):
    """Something that pages watch. Knowing its name is the right to watch it."""

    name = models.CharField(max_length=32, primary_key=True)
    version = models.PositiveIntegerField(null=True)  # null once it is closed
    tick = models.BigIntegerField(db_index=True)  # the clock at its last change

    def __str__(self) -> str:
        return f"topic at version {self.version}"


class Clock(models.Model):
    """One row, which counts the changes to all topics in the order of their commits."""

    tick = models.BigIntegerField()

    def __str__(self) -> str:
        return f"tick {self.tick}"
