"""What the site stores: append-only logs. docs/sheet.md describes a sheet's."""

from datetime import date

from django.db import models


class Log(models.Model):
    kind = models.CharField(max_length=8, default="sheet")
    locator = models.CharField(max_length=32, unique=True)  # see calculator.sheet.keys
    version = models.PositiveIntegerField(default=0)  # the number of its last record
    size = models.PositiveIntegerField(default=0)  # of its records' bodies, in bytes
    last_used = models.DateField(default=date.today, db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Record(models.Model):
    """One change to a log. It is never rewritten."""

    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()  # from 1
    format = models.PositiveSmallIntegerField()
    body = models.TextField()  # JSON as text, which keeps decimals exact in any database

    class Meta:
        constraints = (models.UniqueConstraint(fields=("log", "number"), name="record_order"),)

    def __str__(self) -> str:
        return f"record {self.number}"


class Allowance(models.Model):
    """How many sheets one address has started in one minute."""

    address = models.CharField(max_length=64)  # a keyed digest
    minute = models.BigIntegerField()
    used = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("minute", "address"), name="allowance_window"),
        )

    def __str__(self) -> str:
        return f"{self.used} in minute {self.minute}"
