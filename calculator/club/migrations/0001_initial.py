import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = (("calculator", "0002_logs"),)

    operations = (
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("rule_set", models.CharField(max_length=16)),
                ("rules_history", models.JSONField()),
                ("zone", models.CharField(max_length=64)),
                ("minimum", models.PositiveIntegerField(default=0)),
                ("members", models.JSONField(default=list)),
                ("here", models.JSONField(default=list)),
                ("season_rows", models.JSONField(default=list)),
                ("game_count", models.PositiveIntegerField(default=0)),
                (
                    "log",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="calculator.log"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("night", models.DateField()),
                ("number", models.PositiveSmallIntegerField()),
                ("waiting", models.JSONField(default=list)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="club.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ClubSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("sealed_writing", models.CharField(max_length=32)),
                ("sealed_watching", models.CharField(max_length=32)),
                ("is_own", models.BooleanField(default=False)),
                ("number", models.PositiveSmallIntegerField(default=0)),
                ("people", models.JSONField(default=dict)),
                ("night", models.DateField()),
                ("seats", models.JSONField(default=list)),
                ("scores", models.JSONField(default=list)),
                ("has_begun", models.BooleanField(default=False)),
                ("in_play", models.BooleanField(default=True)),
                ("latest_game", models.CharField(max_length=40)),
                ("closed_game", models.CharField(max_length=40)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sheets",
                        to="club.club",
                    ),
                ),
                (
                    "log",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="calculator.log",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="club.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Totals",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("period", models.CharField(max_length=16)),
                ("apart", models.BooleanField()),
                ("figures", models.JSONField(default=dict)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="totals",
                        to="club.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("night", models.DateField()),
                ("origin", models.CharField(max_length=32)),
                ("rules", models.PositiveSmallIntegerField(default=0)),
                ("extras", models.JSONField(default=dict)),
                ("result_rows", models.JSONField()),
                ("players", models.TextField()),
                ("apart", models.BooleanField(default=False)),
                ("in_play", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="club.club",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="games",
                        to="club.clubsheet",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["club", "night"], name="game_night"),
                    models.Index(fields=["club", "origin"], name="game_origin"),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="clubsheet",
            constraint=models.UniqueConstraint(fields=("club", "log"), name="sheet_once"),
        ),
        migrations.AddConstraint(
            model_name="totals",
            constraint=models.UniqueConstraint(
                fields=("club", "period", "apart"), name="totals_once"
            ),
        ),
    )
