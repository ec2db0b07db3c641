"""Sheets become one kind of log. Their records stay as they are: see calculator.sheet.format_1."""

# ruff: noqa: RUF012
import datetime

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def measure(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for log in apps.get_model("calculator", "Log").objects.iterator():
        bodies = log.record_set.values_list("body", flat=True)
        log.size = sum(len(body.encode()) for body in bodies)
        log.save(update_fields=["size"])


class Migration(migrations.Migration):
    dependencies = [("calculator", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("record", "record_order"),
        migrations.RenameModel("Sheet", "Log"),
        migrations.RenameField("record", "sheet", "log"),
        migrations.RemoveField("record", "receipt"),
        migrations.AddConstraint(
            "record", models.UniqueConstraint(fields=("log", "number"), name="record_order")
        ),
        migrations.AddField("log", "kind", models.CharField(default="sheet", max_length=8)),
        migrations.AddField("log", "size", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "log", "last_used", models.DateField(db_index=True, default=datetime.date.today)
        ),
        migrations.RunPython(measure),
    ]
