from argparse import ArgumentParser
from datetime import date, timedelta

from django.core.management import BaseCommand, CommandError

from calculator.club.models import ClubSheet
from calculator.models import Log
from calculator.sheet import sheets, store
from calculator.sheet.writing import writing


class Command(BaseCommand):
    help = "Delete sheets that nobody has opened for a while, never held a hand and are in no club."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, help="unused for more than this many (default 30)")
        parser.add_argument("--with-hands", action="store_true", help="those with hands too")
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, days: int | None, with_hands: bool, dry_run: bool, **options: object) -> None:
        if with_hands and days is None:
            raise CommandError("With --with-hands, give --days too.")
        days = 30 if days is None else days
        if not 1 <= days <= 36_500:
            raise CommandError("--days must be from 1 to 36500.")
        unused = Log.objects.filter(kind="sheet", last_used__lt=date.today() - timedelta(days))
        unused = unused.exclude(pk__in=ClubSheet.objects.filter(log__isnull=False).values("log"))
        sizes = []
        for locator in list(unused.values_list("locator", flat=True)):
            with writing():  # someone may have opened it since the list was made
                log = unused.select_for_update().filter(locator=locator).first()
                if log and (with_hands or not sheets.holds_hand(locator)):
                    sizes.append(log.size)
                    if not dry_run:
                        store.delete(locator)
        verb = "Would delete" if dry_run else "Deleted"
        self.stdout.write(f"{verb} {len(sizes):,} sheets, {sum(sizes) / 1e6:.1f} MB.")
