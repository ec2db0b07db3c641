"""Bring each language's catalogue up to date with the source: `make messages`."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ("zh_Hans", "zh_Hant")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
    "pgettext_lazy": ((1, "c"), 2),
}

Key = tuple[str | None, str | tuple[str, ...]]  # context and message


def messages_in(path: Path) -> Iterator[Key]:
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield context, message


def used_messages() -> list[Key]:
    """In the order of the source, so that a translator sees related messages together."""
    sources = sorted([*ROOT.glob("calculator/**/*.py"), *ROOT.glob("templates/**/*.*")])
    return list(dict.fromkeys(key for path in sources for key in messages_in(path)))


def catalogue_path(locale: str) -> Path:
    return ROOT / "locale" / locale / "LC_MESSAGES" / "django.po"


def translations(locale: str) -> dict[Key, str]:
    """The finished ones. Chinese has one form for singular and plural."""
    known = {}
    for message in read_po(io.BytesIO(catalogue_path(locale).read_bytes())):
        text = message.string if isinstance(message.string, str) else (message.string or [""])[0]
        if message.id and text and not message.fuzzy:
            source = message.id if isinstance(message.id, str) else tuple(message.id)
            known[message.context, source] = text
    return known


def write_catalogue(locale: str, texts: dict[Key, str]) -> None:
    catalogue = Catalog(locale)
    for (context, source), text in texts.items():
        string = text if isinstance(source, str) else (text,)
        catalogue.add(source, string, context=context).flags.clear()
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True)
    # Babel's own header has a date, which would change the file on every run.
    header = (
        'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Language: {locale}\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    )
    catalogue_path(locale).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def main() -> None:
    used = used_messages()
    for locale in LOCALES:
        known = translations(locale)
        write_catalogue(locale, {key: known.get(key, "") for key in used})
        if missing := sum(key not in known for key in used):
            print(f"{missing} to translate in {catalogue_path(locale).relative_to(ROOT)}")


if __name__ == "__main__":
    main()
