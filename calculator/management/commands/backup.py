import os
import sqlite3
import subprocess
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.db import Error, connection


def _copy_sqlite(draft: Path, target: Path) -> None:
    database = Path(connection.settings_dict["NAME"]).resolve()
    if not database.exists():
        raise CommandError(f"There is no database at {database}. Check DATA_DIR.")
    if target.resolve() == database:
        raise CommandError("That is the database itself. Name another file.")
    connection.ensure_connection()
    with closing(sqlite3.connect(draft)) as copy:
        connection.connection.backup(copy)


def _dump_postgresql(draft: Path) -> None:
    options = ["--format", "custom", "--file", str(draft)]
    (_psql, *arguments), variables = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, options
    )
    subprocess.run(["pg_dump", *arguments], env=os.environ | (variables or {}), check=True)


class Command(BaseCommand):
    help = "Copy the database to FILE. It is safe while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, file: Path, **options: object) -> None:
        try:
            # A backup that fails half way must not replace a good one.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, file.name)
                draft.touch(mode=0o600)
                if connection.vendor == "sqlite":
                    _copy_sqlite(draft, file)
                else:
                    _dump_postgresql(draft)
                draft.replace(file)
        except (OSError, Error, sqlite3.Error, subprocess.CalledProcessError) as error:
            raise CommandError(f"No backup was made: {error}") from error
        self.stdout.write(f"Backed up to {file}")
