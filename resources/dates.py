"""Writes dates and times in figures, in the order that the active language uses."""

from resources.words import say


def short_date(iso_date: str) -> str:
    """Rewrite a date that is given as `2025-03-09`."""
    year, month, day = iso_date.split("-")
    return say("calendar.date", year=year, month=month, day=day)


def date_and_time(iso_date: str, hour: str, minute: str) -> str:
    return say("calendar.date_and_time", date=short_date(iso_date), hour=hour, minute=minute)
