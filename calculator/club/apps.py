from django.apps import AppConfig


class ClubConfig(AppConfig):
    name = "calculator.club"

    def ready(self) -> None:
        # Models cannot be imported before this.
        from calculator.club.following import on_committed
        from calculator.sheet.store import committed

        committed.connect(on_committed)
