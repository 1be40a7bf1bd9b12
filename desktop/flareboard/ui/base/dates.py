"""Dates as the player reads them."""

from datetime import date, datetime


def when(moment: datetime) -> str:
    return f"today, {moment:%H:%M}" if moment.date() == date.today() else f"{moment.day} {moment:%b %Y}"
