from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = (
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tick", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Topic",
            fields=[
                ("name", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("version", models.PositiveIntegerField(null=True)),
                ("tick", models.BigIntegerField(db_index=True)),
            ],
        ),
    )
